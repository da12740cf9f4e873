import { hash } from "node:crypto";
import type { Services } from "../../platform/contract/services.ts";
import type { Infer } from "../../platform/http/schema.ts";
import { digest, randomId, sameSecret } from "../../platform/ids.ts";
import { itemKind } from "../../platform/items/item-kind.ts";
import { replaceItem } from "../../platform/items/modify.ts";
import { Contended } from "../../platform/table/conditional-writes.ts";
import { TTL_ATTRIBUTE } from "../../platform/table/definition.ts";
import type { Item, Key } from "../../platform/table/table.ts";
import { HOUR, inSeconds } from "../../platform/time.ts";
import { endGrant } from "../players/tokens/grants.ts";
import type { AuthorizationRequest } from "./authorization-request.ts";
import type { codeForm } from "./forms.ts";
import type { Approver, IssuedGrant } from "./grant-changes.ts";
import { addGrant } from "./grant-changes.ts";
import { CODE_LIFETIME } from "./limits.ts";
import { OAuthError } from "./oauth-error.ts";

interface AuthorizationCode extends Omit<AuthorizationRequest, "state" | "issuer"> {
  readonly approver: Approver;
  readonly expiresAt: number;
  /** Set once it is used. */
  readonly grantId?: string;
}

export const authorizationCodes = itemKind<AuthorizationCode>()({
  name: "authorization-code",
  pk: "code#{digest}",
  sk: "authorization",
});

function codeKey(code: string): Key {
  return authorizationCodes.key({ digest: digest(code, 22) });
}

/** The item is kept for an hour after the code expires, so that a second use is still detected. */
function codeItem(key: Key, code: AuthorizationCode): Item {
  return {
    ...authorizationCodes.item(key, code),
    [TTL_ATTRIBUTE]: inSeconds(code.expiresAt + HOUR),
  };
}

export async function issueCode(
  services: Services,
  approver: Approver,
  { state: _, issuer: __, ...request }: AuthorizationRequest,
): Promise<string> {
  const code = `mc_${randomId(services.random, 32)}`;
  const item = codeItem(codeKey(code), {
    ...request,
    approver,
    expiresAt: services.now() + CODE_LIFETIME,
  });
  if (!(await replaceItem(services, null, item))) throw new Contended();
  return code;
}

function invalidGrant(description: string): OAuthError {
  return new OAuthError("invalid_grant", description);
}

export async function redeemCode(
  services: Services,
  form: Infer<typeof codeForm>,
): Promise<IssuedGrant> {
  const item = await services.table.get(codeKey(form.code));
  if (!item) throw invalidGrant("The code is wrong, or has expired.");
  const code = authorizationCodes.read(item);
  const { playerId } = code.approver;
  // Check the client before reuse, so that someone who has only seen the code can't get the app's
  // token revoked.
  if (form.client_id !== code.clientId) throw invalidGrant("The code is for another client_id.");
  if (form.redirect_uri !== code.redirectUri)
    throw invalidGrant("The code is for another redirect_uri.");
  if (!sameSecret(hash("sha256", form.code_verifier, "base64url"), code.challenge))
    throw invalidGrant("The code_verifier doesn't fit the code_challenge.");
  if (code.grantId) {
    await endGrant(services, playerId, code.grantId);
    throw invalidGrant("The code was used before, so the token that it gave is revoked.");
  }
  if (code.expiresAt <= services.now()) throw invalidGrant("The code has expired.");
  // Store the grant before marking the code as used, so that a second use always finds a grant to
  // revoke.
  const issued = await addGrant(services, code.approver, code);
  if (await replaceItem(services, item, codeItem(item, { ...code, grantId: issued.grant.id })))
    return issued;
  // Another request has just used the code, which makes this one the second use.
  await endGrant(services, playerId, issued.grant.id);
  return redeemCode(services, form);
}
