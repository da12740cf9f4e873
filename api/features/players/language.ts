import * as z from "zod";
import { LANGUAGES } from "#messages/languages";
import { closestOf } from "../../../messages/fallback.ts";
import { lazySchema } from "../../platform/http/schema.ts";

const TAG_LENGTH = 64;

/** Null for what is no tag. By its form alone "German" would be one, but no language has so long a code. */
function canonical(typed: string): string | null {
  const tag = typed.replaceAll("_", "-");
  if (tag.length > TAG_LENGTH || !/^[a-z]{2,3}(-|$)/i.test(tag)) return null;
  try {
    return Intl.getCanonicalLocales(tag)[0] ?? null;
  } catch {
    return null;
  }
}

/** Any tag is kept, since its catalogue may come with a later release. */
export const languageField = lazySchema(() =>
  z
    .string()
    .trim()
    .refine((typed) => canonical(typed) !== null, {
      error: "Give a BCP 47 language tag, such as de or pt-BR.",
    })
    .transform(canonical)
    .nullable()
    .optional(),
);

/** What is stored after a change, in which null removes the language. */
export function languageAfter(
  change: string | null | undefined,
  stored?: string,
): string | undefined {
  return change === undefined ? stored : (change ?? undefined);
}

/** The tag of the catalogue that serves a language. */
export function catalogueFor(language = "en"): string {
  return closestOf(LANGUAGES, language);
}
