import * as z from "zod";
import { lazySchema, named } from "./schema.ts";

/** A field that may be left out, for which `null` means the same. */
export function optional<Schema extends z.ZodType>(
  schema: Schema,
): z.ZodOptional<z.ZodType<NonNullable<z.output<Schema>> | undefined, z.input<Schema> | null>> {
  return schema
    .nullable()
    .transform((value) => value ?? undefined)
    .optional();
}

export function integer({ min, max }: { min: number; max: number }): z.ZodInt {
  const error = `Give a whole number from ${min} to ${max}.`;
  return z.int({ error }).min(min, { error, abort: true }).max(max, { error });
}

/** A parameter in a query string, where digits are a number, and an empty one counts as left out. */
export function inQuery<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>> {
  return z.preprocess((text) => {
    if (text === "") return undefined;
    return typeof text === "string" && /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text;
  }, schema);
}

/** The value that `given` spells in any case, with any space around it. Anything else stays as it is. */
export function spelledAs(values: readonly string[], given: unknown): unknown {
  const wanted = typeof given === "string" && given.trim().toLowerCase();
  return values.find((value) => value.toLowerCase() === wanted) ?? given;
}

export function oneOf<const Values extends readonly string[]>(
  values: Values,
): z.ZodType<Values[number]> {
  return z.preprocess(
    (given) => spelledAs(values, given),
    z.enum(values, { error: `Give one of: ${values.join(", ")}.` }),
  );
}

/** A text that may be left out, for which `null` and a form's empty field mean the same. */
export function optionalText(schema: z.ZodString): z.ZodOptional<z.ZodType<string | undefined>> {
  const blankAsNull = (given: unknown): unknown =>
    typeof given === "string" && !given.trim() ? null : given;
  return z
    .preprocess(
      blankAsNull,
      schema.nullable().transform((text) => text ?? undefined),
    )
    .optional();
}

/** An ISO 8601 time with its zone. It may lack seconds, have a space for the T, or an offset without a colon. */
export function timeField(): z.ZodType<string> {
  const asRfc3339 = (given: unknown): unknown =>
    typeof given === "string"
      ? given
          .trim()
          .toUpperCase()
          .replace(
            /^([\d-]{10})[T ](\d\d:\d\d)(:[\d.]+)? ?(?:Z|([+-]\d\d):?(\d\d)?)$/,
            (_, day, time, seconds = ":00", hours = "+00", minutes = "00") =>
              `${day}T${time}${seconds}${hours}:${minutes}`,
          )
      : given;
  const error = "Give a time with its zone, such as 2027-01-31T18:00:00Z.";
  return z.preprocess(asRfc3339, z.iso.datetime({ offset: true, error }));
}

export const emptyBody = named("Empty", () => z.strictObject({}));

const NAME_LENGTH = 40;

// Direction overrides and line separators disturb a page or terminal as control characters do.
const NOT_TEXT = String.raw`[\p{Cc}\p{Cs}\u2028\u2029\u202A-\u202E\u2066-\u2069]`;
// Marks need a letter to sit on. The listed characters count as symbols or letters, but are drawn blank.
const VISIBLE = String.raw`[^\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\u2800\uFFFC\u{13441}\u{13442}\u{1D159}]`;

/** As literals, patterns with Unicode properties would cost every cold start some milliseconds. */
export function contains(text: string, pattern: string): boolean {
  return new RegExp(pattern, "u").test(text);
}

/** One line that a person typed, trimmed. `noun` names it in errors. */
export function lineOfText(
  noun: string,
  length: number,
  tidy = (text: string): string => text,
): z.ZodString {
  return z
    .string({ error: `Give a ${noun}, as a string.` })
    .overwrite(tidy)
    .trim()
    .refine((text) => text !== "" && [...text].length <= length, {
      error: `A ${noun} has 1 to ${length} characters.`,
    })
    .refine((text) => text === "" || contains(text, VISIBLE), {
      error: `A ${noun} needs a character that can be seen, such as a letter or an emoji.`,
    })
    .refine((text) => !contains(text, NOT_TEXT), {
      error: `A ${noun} can't hold control characters or direction overrides.`,
    })
    .meta({
      description: `1 to ${length} characters of any script once trimmed, not all invisible, and with no control characters.`,
      minLength: 1,
      maxLength: length,
    });
}

/** Like a line of text, but its line breaks and tabs become spaces. */
export function paragraph(noun: string, length: number): z.ZodString {
  return lineOfText(noun, length, (text) => text.replace(/[\t-\r\u0085\u2028\u2029]+/g, " "));
}

export const nameField = lazySchema(() => lineOfText("name", NAME_LENGTH));
