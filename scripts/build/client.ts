import { createHash } from "node:crypto";
import { copyFile, mkdir, readdir, readFile, writeFile } from "node:fs/promises";

const CACHE = ".cache/client";
const TARBALL = `${CACHE}/matchem-client.tgz`;
const RECORD = `${CACHE}/sources.json`;

/** Beside the package's own sources, these decide what is in it. */
async function recipe(): Promise<string[]> {
  const steps = (await readdir("scripts/build/client")).map((name) => `client/${name}`);
  const scripts = [...steps, "licences.ts"].map((name) => `scripts/build/${name}`);
  return [...scripts, "package.json", "package-lock.json", "tsconfig.json"];
}

async function digestOf(files: readonly string[]): Promise<string> {
  const hash = createHash("sha256");
  for (const content of await Promise.all(files.map((file) => readFile(file))))
    hash.update(content);
  return hash.digest("hex");
}

async function isCurrent(): Promise<boolean> {
  try {
    const { files, digest } = JSON.parse(await readFile(RECORD, "utf8"));
    return digest === (await digestOf(files));
  } catch {
    return false;
  }
}

/**
 * `matchem-client.tgz`, among the site's files. Its types take the compiler some seconds, which no
 * start should spend twice, so it is packed again only when a source has changed.
 */
export async function build(): Promise<void> {
  if (!(await isCurrent())) {
    const { pack } = await import("./client/pack.ts");
    const files = [...(await pack(`${CACHE}/package`, TARBALL)), ...(await recipe()), TARBALL];
    await writeFile(RECORD, JSON.stringify({ files, digest: await digestOf(files) }));
  }
  await mkdir("dist/site", { recursive: true });
  await copyFile(TARBALL, "dist/site/matchem-client.tgz");
}
