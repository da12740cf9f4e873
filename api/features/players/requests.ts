import * as z from "zod";
import { integer, nameField, oneOf, optional } from "../../platform/http/fields.ts";
import { named } from "../../platform/http/schema.ts";
import { habitsRequest } from "./autoplay.ts";
import { languageField } from "./language.ts";
import { SCOPES } from "./tokens/token.ts";

const TEN_YEARS_IN_SECONDS = 315_360_000;

export const newPlayer = named("NewPlayer", () =>
  z.strictObject({
    name: nameField(),
    language: languageField().describe("A BCP 47 tag, for the mat and for notifications."),
    signupKey: optional(z.string()).describe("Needed where the host has closed sign-up."),
    device: optional(z.boolean()).describe(
      "Makes the token a device's, named from `User-Agent`, as signing in does.",
    ),
  }),
);

export const playerChange = named("PlayerChange", () =>
  z.strictObject({
    name: optional(nameField()),
    program: optional(z.boolean()).describe(
      "Marks you as an outside bot, wherever your name shows but in games that are over.",
    ),
    language: languageField().describe(
      "A BCP 47 tag. One without a catalogue falls back by its language, then to English. Null removes it.",
    ),
    autoplay: optional(habitsRequest()).describe(
      "How you start in each game that you sit down in from now on. What is left out of it is off.",
    ),
  }),
);

export const newToken = named("NewToken", () =>
  z.strictObject({
    name: nameField(),
    scopes: z.array(oneOf(SCOPES)).describe("Every token also has `read`."),
    expiresInSeconds: optional(integer({ min: 1, max: TEN_YEARS_IN_SECONDS })).describe(
      "Cut short to the life of the token that makes it. Left out, it lives as long.",
    ),
  }),
);
