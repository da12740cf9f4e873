import * as z from "zod";
import type { Services } from "../../platform/contract/services.ts";
import { asciiAddress } from "../../platform/domains.ts";
import type { AnswerTo } from "../../platform/http/operation.ts";
import { lazySchema, named, timeSchema } from "../../platform/http/schema.ts";
import { iso } from "../../platform/time.ts";
import { deviceNameField } from "../sign-in/sign-in.ts";
import { CODE_LIFETIME } from "./codes.ts";

const address = lazySchema(() => {
  const error = "Give an email address, such as ada@example.com.";
  return z
    .string({ error })
    .overwrite((text) => asciiAddress(text.normalize("NFKC").trim().toLowerCase()))
    .refine((text) => !/^\p{ASCII}*\P{ASCII}[^@]*@/u.test(text), {
      error: "Before the @, an address can have only the letters a to z, digits and punctuation.",
      abort: true,
    })
    .refine(
      (text) =>
        text.length <= 254 && /^[\w.!#$%&'*+/=?^`{|}~-]+@[a-z0-9-]+(\.[a-z0-9-]+)+$/.test(text),
      { error },
    )
    .describe("An email address. Case doesn't matter, and its domain may be in any script.");
});

const code = lazySchema(() =>
  z
    .string({ error: "Give the code, as a string." })
    .overwrite((text) => text.normalize("NFKC").replace(/[\s\p{Cf}\p{Pd}]/gu, ""))
    .refine((text) => /^(\d{8}){1,2}$/.test(text), {
      error: "A code has 8 digits, or sometimes 16.",
    })
    .describe("The digits from the mail: 8, or 16 on a day when strangers have been guessing."),
);

export const emailRequest = named("EmailRequest", () => z.strictObject({ address: address() }));
export const emailConfirmation = named("EmailConfirmation", () => z.strictObject({ code: code() }));
export const emailSignIn = named("EmailSignIn", () =>
  z.strictObject({ address: address(), code: code(), deviceName: deviceNameField() }),
);

export const emailSchema = named("Email", () =>
  z.object({
    address: z.string().nullable().describe("Null until one is confirmed."),
    refused: z
      .boolean()
      .describe("The mail server refused the address that you last gave, so its code wasn't sent."),
  }),
);

const codeRequestSchema = named("CodeRequest", () =>
  z.object({ expiresAt: timeSchema().describe("When the code ends, if one is mailed.") }),
);

export const CODE_REQUESTED = {
  202: { description: "The request is taken.", body: codeRequestSchema },
} as const;

export function codeRequested({ now }: Services): AnswerTo<typeof CODE_REQUESTED> {
  return { status: 202, body: { expiresAt: iso(now() + CODE_LIFETIME) } };
}
