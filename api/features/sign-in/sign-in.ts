import * as z from "zod";
import type { RequestContext } from "../../platform/contract/operation.ts";
import { nameField, optionalText } from "../../platform/http/fields.ts";
import type { AnswerTo } from "../../platform/http/operation.ts";
import { HOLDS_SECRET } from "../../platform/http/operation.ts";
import { lazySchema, named } from "../../platform/http/schema.ts";
import { spend } from "../../platform/limits/quotas.ts";
import type { Problem } from "../../platform/problem.ts";
import type { Account } from "../players/account.ts";
import { changeAccount } from "../players/account.ts";
import { banned } from "../players/auth.ts";
import { playerSchema, presentPlayer } from "../players/responses.ts";
import { deviceNameOf } from "../players/tokens/device-name.ts";
import { issueDeviceToken, withDevice } from "../players/tokens/devices.ts";
import { SIGN_IN_QUOTAS } from "./limits.ts";
export const deviceNameField = lazySchema(() =>
  optionalText(nameField()).describe(
    'The new token\'s name. By default from `User-Agent`, such as "Safari on iPhone".',
  ),
);

const signInSchema = named("SignIn", () =>
  z.object({
    player: playerSchema(),
    token: z.string().describe("For this device alone, with all four scopes. It is shown once."),
  }),
);

export const SIGNED_IN = {
  201: { description: "The player, and a new token.", body: signInSchema },
} as const;

/** Charges a sign-in attempt. Failed attempts count too, which limits guessing. */
export async function countAttempt({ services, address }: RequestContext): Promise<void> {
  await spend(services, SIGN_IN_QUOTAS.attempts, address);
}

export interface Proof {
  readonly playerId: string;
  /** Checks that the way in still stands, in the write that adds the token. Null refuses. */
  admit(account: Account): Account | null;
  readonly refusal: Problem;
}

/** The last step of every way to sign in: checks the proof, and issues a token for this device. */
export async function signIn(
  {
    services,
    header,
    body,
  }: RequestContext & { readonly body: { readonly deviceName?: string | undefined } },
  { playerId, admit, refusal }: Proof,
): Promise<AnswerTo<typeof SIGNED_IN>> {
  const name = body.deviceName ?? deviceNameOf(header("user-agent"));
  const { token, secret } = issueDeviceToken(services, playerId, name);
  const account = await changeAccount(services, playerId, (current) => {
    const admitted = admit(current);
    if (!admitted) throw refusal;
    if (admitted.bannedAt) throw banned();
    return withDevice(admitted, token, services.now());
  });
  if (!account) throw refusal;
  return {
    status: 201,
    body: { player: presentPlayer(account), token: secret },
    headers: HOLDS_SECRET,
  };
}
