import type { Services } from "../../platform/contract/services.ts";
import { digest } from "../../platform/ids.ts";
import { itemKind } from "../../platform/items/item-kind.ts";
import { replaceItem } from "../../platform/items/modify.ts";
import { TTL_ATTRIBUTE } from "../../platform/table/definition.ts";
import { inSeconds, MINUTE } from "../../platform/time.ts";

export const CHALLENGE_LIFETIME = 5 * MINUTE;

interface Challenge {
  /** Who may add a passkey with it. Null for signing in. */
  readonly playerId: string | null;
  readonly expiresAt: number;
}

export const challenges = itemKind<Challenge>()({
  name: "challenge",
  pk: "challenge#{id}",
  sk: "passkey",
});

/** In base64url, as WebAuthn carries it. */
export async function issueChallenge(services: Services, playerId: string | null): Promise<string> {
  const challenge = services.random(32).toString("base64url");
  const expiresAt = services.now() + CHALLENGE_LIFETIME;
  const item = challenges.item(challenges.key({ id: digest(challenge, 22) }), {
    playerId,
    expiresAt,
  });
  await replaceItem(services, null, { ...item, [TTL_ATTRIBUTE]: inSeconds(expiresAt) }, false);
  return challenge;
}

/** Uses a challenge up. True if it was unused, unexpired and issued for this purpose. */
export async function useChallenge(
  services: Services,
  challenge: string,
  playerId: string | null,
): Promise<boolean> {
  const item = await services.table.get(challenges.key({ id: digest(challenge, 22) }));
  const stored = item && challenges.read(item);
  if (!item || stored?.playerId !== playerId || stored.expiresAt <= services.now()) return false;
  const used = { ...item, ...challenges.item(item, { playerId, expiresAt: 0 }) };
  return (await replaceItem(services, item, used)) !== null;
}
