import { readdir } from "node:fs/promises";
import { parse } from "node:path";
import type { MiddlewareHandler } from "hono";
import { languageDetector } from "hono/language";
import { codeOf } from "../platform/error-code.ts";

const ENGLISH = "en";

/** The mat sets it to the player's choice. */
const COOKIE = "matchem-language";

/** `index.html` is English, and `index.de.html` German. */
export function translatedName(file: string, language: string): string {
  const { name, ext } = parse(file);
  return language === ENGLISH ? file : `${name}.${language}${ext}`;
}

/** Sets `language` to the best of those that the site in `folder` was built in. */
export async function detectorFor(folder: string): Promise<MiddlewareHandler> {
  const names = await readdir(folder).catch((error: unknown) =>
    codeOf(error) === "ENOENT" ? [] : Promise.reject(error),
  );
  const translations = names.flatMap((name) => /^index\.(.+)\.html$/.exec(name)?.[1] ?? []);
  return languageDetector({
    supportedLanguages: [ENGLISH, ...translations],
    fallbackLanguage: ENGLISH,
    order: ["cookie", "header"],
    lookupCookie: COOKIE,
    caches: false,
  });
}
