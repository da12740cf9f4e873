// Writes what this checkout promises into a folder: tsx test/release/record.ts test/release/VERSION
// Then delete the exports and settings that only share a word with the docs.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { parse } from "yaml";
import { SURFACES } from "./surface.ts";

const FOR_CONTRIBUTORS = /architecture|contributing|performance|reliability/;

const read = (path) => readFileSync(path, "utf8");
const inFolder = (folder, pattern) =>
  readdirSync(folder).flatMap((name) => (pattern.test(name) ? `${folder}/${name}` : []));

const document = parse(read("openapi.yaml"));
const pages = ["README.md", ...inFolder("docs", /\.md$/)].filter(
  (page) => !FOR_CONTRIBUTORS.test(page),
);
const shownCode = [
  ...pages.flatMap((page) => read(page).match(/```(?:js|ts|sh)\n.*?```|`[^`\n]+`/gs) ?? []),
  ...inFolder("examples", /\.[jt]s$/).map(read),
  // The docs promise a method for each operation, and a type for each schema.
  ...SURFACES.routes(document).flatMap((fact) => / is (\w+)$/.exec(fact)?.[1] ?? []),
  ...Object.keys(document.components.schemas),
];
const shownWords = new Set(shownCode.join(" ").match(/\w+/g));

/** The code has more exports and variables than the docs show. The rest may change freely. */
const isShown = (fact) => shownWords.has(/\w+$/.exec(fact)[0]);

const [folder] = process.argv.slice(2);
mkdirSync(folder, { recursive: true });
for (const [name, list] of Object.entries(SURFACES)) {
  const facts = [...new Set(await list(document))].sort();
  const promised = ["exports", "settings"].includes(name) ? facts.filter(isShown) : facts;
  writeFileSync(`${folder}/${name}.txt`, `${promised.join("\n")}\n`);
}
