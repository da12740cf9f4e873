import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import type { MessageFormatElement } from "@formatjs/icu-messageformat-parser";
import { type Catalogue, placeholdersIn } from "./catalogue.ts";

/** The build fills the pages from this section. */
export const PAGE_SECTION = "page";

function messagesOf({ sections }: Catalogue): Map<string, MessageFormatElement[]> {
  return new Map(
    [...sections].flatMap(([section, messages]) =>
      [...messages].map(([key, parsed]) => [`${section}.${key}`, parsed] as const),
    ),
  );
}

function signatureOf(parsed: readonly MessageFormatElement[]): string {
  const listed = [...placeholdersIn(parsed)].map(([name, kind]) =>
    kind === "case" ? name : `${name} (${kind})`,
  );
  return listed.sort().join(", ") || "none";
}

/** Where a translation has other messages or placeholders than English. */
export function differences(english: Catalogue, translation: Catalogue): string[] {
  const [wanted, given] = [messagesOf(english), messagesOf(translation)];
  const faults = [...given.keys()].filter((id) => !wanted.has(id)).map((id) => `${id} is unused.`);
  for (const [id, source] of wanted) {
    const parsed = given.get(id);
    if (!parsed) faults.push(`${id} is missing.`);
    else if (signatureOf(parsed) !== signatureOf(source))
      faults.push(
        `${id} has the placeholders ${signatureOf(parsed)}, and needs ${signatureOf(source)}.`,
      );
  }
  return faults.map((fault) => `${translation.tag}.json: ${fault}`);
}

async function sourcesIn(folder: string): Promise<string[]> {
  const names = (await readdir(folder, { recursive: true })).filter((name) => /\.tsx?$/.test(name));
  return Promise.all(names.map((name) => readFile(join(folder, name), "utf8")));
}

/** A message is used where a file that imports its section names it. */
export async function unusedIn(english: Catalogue, folders: readonly string[]): Promise<string[]> {
  const sources = (await Promise.all(folders.map(sourcesIn))).flat();
  return [...english.sections].flatMap(([section, messages]) => {
    if (section === PAGE_SECTION) return [];
    const users = sources.filter((source) => source.includes(`"#messages/${section}"`));
    const named = new Set(users.join("\n").match(/(?<=\.)\w+/g));
    const unused = [...messages.keys()].filter((key) => !named.has(key));
    return unused.map((key) => `${english.tag}.json: ${section}.${key} is unused.`);
  });
}
