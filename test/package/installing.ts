// Each way of installing takes minutes, so each has a test file, and they run side by side.

import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { cp, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { build } from "esbuild";
import { expect } from "vitest";
import { launch, playGreedily } from "../clients/cli/kit.ts";
import { scratchFolder } from "../kit/cleanup.ts";

export const INSTALLING = { timeout: 900_000 };
const QUIETLY = ["--no-audit", "--no-fund", "--prefer-offline", "--loglevel=error"];
const { devDependencies } = JSON.parse(await readFile("package.json", "utf8"));

export async function run(cwd, program, ...args) {
  const { stdout } = await promisify(execFile)(program, args, { cwd }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

/** A repository with the working tree's files, as packing builds and must not touch this one. */
export async function copyOfSource() {
  const source = await scratchFolder();
  const files = await run(
    ".",
    "git",
    "ls-files",
    "-z",
    "--cached",
    "--others",
    "--exclude-standard",
  );
  for (const file of files.split("\0").filter(existsSync)) await cp(file, join(source, file));
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  await run(source, "git", "init", "--quiet");
  await run(source, "git", "add", "--all");
  await run(source, "git", ...author, "commit", "--quiet", "--no-gpg-sign", "--message", "Copy");
  return source;
}

const PAGES = [
  "/",
  "/settings",
  "/signin",
  "/authorize",
  "/device",
  "/leaderboard",
  "/unsubscribe",
  "/docs",
];

/** Every page, and every file that a page may load later, such as the service worker. */
async function expectWholeSite(url, siteFolder) {
  const typeAt = async (path, language = "en") => {
    const answer = await fetch(url + path, { headers: { "Accept-Language": language } });
    await answer.arrayBuffer();
    return answer.ok ? answer.headers.get("content-type") : `${answer.status}`;
  };
  for (const page of PAGES) expect(await typeAt(page), page).toContain("text/html");
  expect(await typeAt("/manifest.webmanifest")).toContain("json");
  expect(await typeAt("/matchem-client.tgz")).toBe("application/gzip");
  const scriptsIn = async (site) =>
    (await readdir(site, { recursive: true })).filter((file) => file.endsWith(".js"));
  const scripts = await scriptsIn(siteFolder);
  expect(scripts).toHaveLength((await scriptsIn("dist/site")).length);
  for (const script of scripts) {
    // Each language's worker is served at the one address.
    const language = /^worker\.(.+)\.js$/.exec(script)?.[1];
    const type = await typeAt(language ? "/worker.js" : `/${script}`, language);
    expect(type, script).toContain("javascript");
  }
}

/** Installs the package into a new project, and uses each part of it there. */
export async function expectWorkingInstall(location) {
  const folder = join(await scratchFolder(), "an app");
  await mkdir(folder);
  await writeFile(join(folder, "package.json"), '{"type":"module"}');
  await run(folder, "npm", "install", ...QUIETLY, location);
  for (const unused of ["aws-cdk-lib", "@aws-sdk", "@stdlib"])
    expect(existsSync(join(folder, "node_modules", unused)), unused).toBe(false);

  const matchem = (...args) =>
    launch(join(folder, "node_modules/.bin/matchem"), args, { PORT: "0" }, folder);
  expect((await matchem("--version").ended).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  expect((await playGreedily(matchem("play", "--hands", "1"))).code).toBe(0);
  const serving = matchem("serve");
  const [url] = await serving.shows(/listening on (\S+)\n/);
  await expectWholeSite(url, join(folder, "node_modules/matchem/dist/site"));
  const smoke = await matchem("smoke", url).ended;
  expect(smoke).toMatchObject({ code: 0, stdout: expect.stringMatching(/stream/) });
  expect(smoke.stdout).not.toMatch(/skipped/i);
  expect(JSON.parse((await matchem("stats", "--json").ended).stdout).moves).toBeGreaterThan(0);

  await run(folder, "npm", "install", ...QUIETLY, `${url}/matchem-client.tgz`);
  const [, example] = /```js\n([\s\S]*?)```/.exec(await readFile("docs/clients.md", "utf8"));
  await writeFile(join(folder, "example.js"), example.replace("http://127.0.0.1:8787", url));
  expect(await run(folder, process.execPath, "example.js")).toContain("ok: true");

  const peers = ["aws-cdk-lib", "constructs", "@types/node"];
  await run(
    folder,
    "npm",
    "install",
    ...QUIETLY,
    ...peers.map((name) => `${name}@${devDependencies[name]}`),
  );
  await cp("test/package/consumer.mts", join(folder, "consumer.mts"));
  const tsc = resolve("node_modules/typescript/bin/tsc");
  await run(folder, process.execPath, tsc, "--strict", "--module", "nodenext", "consumer.mts");
  expect(JSON.parse(await run(folder, process.execPath, "consumer.mjs", url))).toMatchObject({
    verdict: { ok: true },
    mounted: [200, 200],
    sharesHono: true,
    refusal: "game_not_playing",
    resources: expect.arrayContaining(["AWS::DynamoDB::Table", "AWS::Lambda::Function"]),
  });

  // Every package that the function imports, even on demand, must have come with ours.
  const ownFunction = join(folder, "node_modules/matchem/examples/lambda-function.js");
  await build({ entryPoints: [ownFunction], bundle: true, platform: "node", write: false });

  serving.child.kill("SIGTERM");
  expect((await serving.ended).code).toBe(0);
}
