import { readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { type MessageFormatElement, parse, TYPE } from "@formatjs/icu-messageformat-parser";
import * as z from "zod";

export const SOURCE_LANGUAGE = "en";

const file = z
  .object({
    about: z.strictObject({
      name: z.string(),
      dir: z.enum(["ltr", "rtl"]),
      glossary: z.record(z.enum(["hand", "chip", "total", "match", "draw", "wild"]), z.string()),
    }),
  })
  .catchall(z.record(z.string(), z.unknown()));

export type Section = ReadonlyMap<string, MessageFormatElement[]>;

/** One language's file, with its messages parsed. */
export interface Catalogue {
  readonly tag: string;
  readonly name: string;
  readonly dir: "ltr" | "rtl";
  readonly sections: ReadonlyMap<string, Section>;
}

export class CatalogueError extends Error {}

function parsed(place: string, text: unknown): MessageFormatElement[] {
  if (typeof text !== "string" || text === "") throw new CatalogueError(`${place} has no text.`);
  try {
    return parse(text);
  } catch (error) {
    throw new CatalogueError(`${place} is no ICU message: ${String(error)}`);
  }
}

async function readCatalogue(path: string): Promise<Catalogue> {
  const tag = basename(path, ".json");
  try {
    if (Intl.getCanonicalLocales(tag)[0] !== tag) throw new Error("Name it as in pt-BR.json.");
    const { about, ...sections } = file.parse(JSON.parse(await readFile(path, "utf8")));
    const entries = Object.entries(sections).map(([section, messages]): [string, Section] => [
      section,
      new Map(
        Object.entries(messages).map(([key, text]) => [key, parsed(`${section}.${key}`, text)]),
      ),
    ]);
    return { tag, name: about.name, dir: about.dir, sections: new Map(entries) };
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : String(error);
    throw new CatalogueError(`${path}: ${cause}`);
  }
}

/** Each `TAG.json` of the folder, English first. */
export async function readCatalogues(folder: string): Promise<Catalogue[]> {
  const others = (await readdir(folder)).filter(
    (name) => name.endsWith(".json") && name !== `${SOURCE_LANGUAGE}.json`,
  );
  const names = [`${SOURCE_LANGUAGE}.json`, ...others.sort()];
  return Promise.all(names.map((name) => readCatalogue(join(folder, name))));
}

export type Placeholder = "slot" | "number" | "time" | "choice" | "tag";

/** What a message must be given, by name. A choice's cases are listed too, as `name=case`. */
export function placeholdersIn(
  elements: readonly MessageFormatElement[],
  found = new Map<string, Placeholder | "case">(),
): Map<string, Placeholder | "case"> {
  for (const element of elements) {
    if (element.type === TYPE.literal || element.type === TYPE.pound) continue;
    const { value: name } = element;
    if (element.type === TYPE.argument) found.set(name, found.get(name) ?? "slot");
    else if (element.type === TYPE.tag) placeholdersIn(element.children, found.set(name, "tag"));
    else if (element.type === TYPE.date || element.type === TYPE.time) found.set(name, "time");
    else found.set(name, element.type === TYPE.select ? "choice" : "number");
    if (!("options" in element)) continue;
    for (const [option, { value }] of Object.entries(element.options)) {
      if (element.type === TYPE.select) found.set(`${name}=${option}`, "case");
      placeholdersIn(value, found);
    }
  }
  return found;
}
