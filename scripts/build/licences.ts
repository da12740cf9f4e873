import { readdir, readFile } from "node:fs/promises";
import type { Metafile } from "esbuild";

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const NOTICE = /^(dist\/)?(licen[cs]e|notice|third_party_licenses)/i;

async function licenceIn(folder: string): Promise<{ title: string; text: string }> {
  const built = await readdir(`${folder}/dist`).catch(() => []);
  const files = [...(await readdir(folder)), ...built.map((name) => `dist/${name}`)];
  const texts = files
    .filter((file) => NOTICE.test(file))
    .map((file) => readFile(`${folder}/${file}`, "utf8"));
  const { name, version, license } = JSON.parse(await readFile(`${folder}/package.json`, "utf8"));
  return { title: `${name} ${version} (${license})`, text: (await Promise.all(texts)).join("\n") };
}

/** The licences of the packages whose code is in these bundles, which must travel with that code. */
export async function licencesOf(bundles: readonly Metafile[]): Promise<string> {
  const folders = bundles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => PACKAGE_FOLDER.exec(path) ?? []);
  const titlesByText = new Map<string, string>();
  for (const { title, text } of await Promise.all([...new Set(folders)].sort().map(licenceIn)))
    titlesByText.set(text, `${titlesByText.get(text) ?? ""}== ${title}\n`);
  return [...titlesByText].map(([text, titles]) => `${titles}\n${text}`).join("\n\n");
}
