import { type MessageFormatElement, TYPE } from "@formatjs/icu-messageformat-parser";
import { type Catalogue, placeholdersIn, type Section } from "./catalogue.ts";

const TYPES = { number: "number", time: "Date | number", choice: "string | boolean" } as const;

function typeOf(parsed: readonly MessageFormatElement[]): string {
  const all = [...placeholdersIn(parsed)];
  const named = (wanted: string): string =>
    all.flatMap(([name, kind]) => (kind === wanted ? `"${name}"` : [])).join(" | ") || "never";
  const choices = Object.entries(TYPES).flatMap(([wanted, type]) =>
    all.flatMap(([name, kind]) => (kind === wanted ? `${name}: ${type}` : [])),
  );
  const common = `${choices.length > 0 ? `{ ${choices.join("; ")} }` : "unknown"}, ${named("slot")}`;
  return named("tag") === "never"
    ? `Message<${common}>`
    : `RichMessage<${common}, ${named("tag")}>`;
}

/** The text of a message that has no placeholder. */
export function plainTextOf([first, ...others]: readonly MessageFormatElement[]): string | null {
  return first?.type === TYPE.literal && others.length === 0 ? first.value : null;
}

/** Each message is an export, so a bundle holds only those that it uses. */
function sectionModule(tag: string, messages: Section, runtime: string): string {
  const lines = [...messages].map(([key, parsed]) => {
    const text = plainTextOf(parsed);
    return text === null
      ? `export const ${key} = /* @__PURE__ */ message<${typeOf(parsed)}>("${tag}", ${JSON.stringify(parsed)});`
      : `export const ${key} = (): string => ${JSON.stringify(text)};`;
  });
  return [
    `import { type Message, message, type RichMessage } from "${runtime}";`,
    ...lines,
    "",
  ].join("\n");
}

/** The source of each generated module, by its path. `runtime` leads from a language's folder to `format.ts`. */
export function modulesOf(catalogues: readonly Catalogue[], runtime: string): Map<string, string> {
  const modules = new Map<string, string>();
  const languages = JSON.stringify(catalogues.map(({ tag, name }) => ({ tag, name })));
  const rightToLeft = catalogues.flatMap(({ tag, dir }) => (dir === "rtl" ? tag : []));
  const loaders = catalogues.map(({ tag }) => `"${tag}": () => import("../${tag}/notices.ts")`);
  for (const { tag, sections } of catalogues) {
    for (const [section, messages] of sections)
      modules.set(`${tag}/${section}.ts`, sectionModule(tag, messages, runtime));
    modules.set(
      `${tag}/languages.ts`,
      `export const LANGUAGE: string = "${tag}";
export const LANGUAGES: readonly { tag: string; name: string }[] = ${languages};
export const RIGHT_TO_LEFT: readonly string[] = ${JSON.stringify(rightToLeft)};\n`,
    );
  }
  modules.set(
    "en/loaders.ts",
    `export const NOTICES: Readonly<Record<string, () => Promise<typeof import("./notices.ts")>>> = { ${loaders.join(", ")} };\n`,
  );
  return modules;
}
