import type { RequestContext } from "../../platform/contract/operation.ts";
import type { Infer } from "../../platform/http/schema.ts";
import { randomId, sameSecret } from "../../platform/ids.ts";
import { spend } from "../../platform/limits/quotas.ts";
import { Problem } from "../../platform/problem.ts";
import { iso } from "../../platform/time.ts";
import type { Account } from "./account.ts";
import { createAccount } from "./account.ts";
import { PLAYER_QUOTAS } from "./limits.ts";
import { PLAYER_PROBLEMS } from "./problems.ts";
import type { newPlayer } from "./requests.ts";
import { deviceNameOf } from "./tokens/device-name.ts";
import { issueDeviceToken } from "./tokens/devices.ts";
import { issueMasterKey } from "./tokens/token.ts";

export async function signUp(
  { services, address, header }: RequestContext,
  { name, signupKey = "", device, language }: Infer<typeof newPlayer>,
): Promise<{ account: Account; secret: string }> {
  const { settings, random, now } = services;
  if (settings.signupKey !== null && !sameSecret(signupKey.trim(), settings.signupKey)) {
    throw new Problem(
      PLAYER_PROBLEMS.signup_closed,
      "Ask this server's host for its sign-up key, and send it as signupKey.",
    );
  }
  await spend(services, PLAYER_QUOTAS.signups, address);
  const [id, createdAt] = [randomId(random), iso(now())];
  const { token, secret } = device
    ? issueDeviceToken(services, id, deviceNameOf(header("user-agent")))
    : issueMasterKey(services, id, { name: "Sign-up", lastUsedAt: createdAt });
  const account = {
    id,
    name,
    createdAt,
    secret: randomId(random, 32),
    tokens: [token],
    ...(language && { language }),
  };
  await createAccount(services, account);
  return { account, secret };
}
