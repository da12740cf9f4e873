import * as z from "zod";
import type { Answer } from "../../platform/contract/operation.ts";
import { repeatHeaders } from "../../platform/http/idempotency-key.ts";
import { HOLDS_SECRET } from "../../platform/http/operation.ts";
import { pageOf } from "../../platform/http/paging.ts";
import type { Infer } from "../../platform/http/schema.ts";
import { idSchema, lazySchema, named, timeSchema } from "../../platform/http/schema.ts";
import type { Account } from "./account.ts";
import { habitsIn, habitsSchema } from "./autoplay.ts";
import type { IssuedToken, Token } from "./tokens/token.ts";
import { SCOPES, TOKEN_KINDS } from "./tokens/token.ts";

const secret = lazySchema(() =>
  z.string().describe("Send it as `Authorization: Bearer TOKEN`. It is shown once."),
);

export const scopeSchema = named("Scope", () => z.enum(SCOPES));

const tokenFields = lazySchema(() =>
  z.object({
    id: idSchema(),
    name: z.string(),
    scopes: z.array(scopeSchema()),
    createdAt: timeSchema(),
    expiresAt: timeSchema().nullable(),
    kind: z
      .enum(TOKEN_KINDS)
      .describe(
        "`device` for one that came from signing in, `recovery` for a recovery key, and `app` for an app's.",
      ),
    pending: z
      .literal(true)
      .optional()
      .describe(
        "On a proposed recovery key, until it is confirmed. It works, but doesn't count as a way in.",
      ),
    lastUsedAt: timeSchema()
      .nullable()
      .describe("Right to within a day. Null where no use is on record."),
  }),
);

/** What anyone may see of a player. */
export const identitySchema = lazySchema(() =>
  z.object({
    id: idSchema(),
    name: z.string(),
    program: z.boolean().describe("Whether it is marked as an outside bot."),
    createdAt: timeSchema(),
  }),
);

export const playerSchema = named("Player", () =>
  identitySchema().extend({
    language: z.string().nullable().describe("A BCP 47 tag. Null where none is set."),
    autoplay: habitsSchema().describe("How you start in each game that you sit down in."),
  }),
);

export const signUpSchema = named("SignUp", () =>
  z.object({ player: playerSchema(), token: secret() }),
);

export const issuedTokenSchema = named("IssuedToken", () =>
  tokenFields().extend({ token: secret() }),
);

export const tokenSchema = named("Token", () =>
  tokenFields().extend({ current: z.boolean().describe("Whether this request was made with it.") }),
);

export const tokenPage = pageOf("TokenPage", tokenSchema);

export function presentIdentity({
  id,
  name,
  program,
  createdAt,
}: Account): Infer<typeof identitySchema> {
  return { id, name, program: program ?? false, createdAt };
}

/** For the player themselves. */
export function presentPlayer(account: Account): Infer<typeof playerSchema> {
  return {
    ...presentIdentity(account),
    language: account.language ?? null,
    autoplay: habitsIn(account.autoplay),
  };
}

export function presentToken({
  id,
  name,
  scopes,
  createdAt,
  expiresAt,
  kind = "plain",
  pending,
  lastUsedAt,
}: Token): Infer<typeof tokenFields> {
  return {
    id,
    name,
    scopes,
    createdAt,
    expiresAt,
    kind,
    ...(pending && { pending }),
    lastUsedAt: lastUsedAt ?? null,
  };
}

export function issuedAnswer(made: IssuedToken & { readonly repeated: boolean }): {
  status: 201;
  body: Infer<typeof issuedTokenSchema>;
  headers: Answer["headers"];
} {
  const body = { ...presentToken(made.token), token: made.secret };
  return { status: 201, body, headers: { ...HOLDS_SECRET, ...repeatHeaders(made) } };
}
