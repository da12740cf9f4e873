import type { Host } from "../../../platform/contract/services.ts";
import type { Random } from "../../../platform/ids.ts";
import { digest, randomId } from "../../../platform/ids.ts";
import { iso } from "../../../platform/time.ts";

export const SCOPES = ["read", "play", "webhooks", "account"] as const;
export type Scope = (typeof SCOPES)[number];

/** What makes a token a master key. A scope added later must not demote the keys that players hold. */
const MASTER_SCOPES: readonly Scope[] = ["read", "play", "webhooks", "account"];

/** A `device` token comes from signing in. A `recovery` key is kept outside any device. An `app` was granted its own. */
export const TOKEN_KINDS = ["device", "recovery", "plain", "app"] as const;
export type TokenKind = (typeof TOKEN_KINDS)[number];

export interface Token {
  readonly id: string;
  readonly name: string;
  readonly scopes: readonly Scope[];
  readonly createdAt: string;
  readonly expiresAt: string | null;
  readonly hash: string;
  /** Left out for `plain`. */
  readonly kind?: TokenKind;
  /** A recovery key that the player has yet to say that they hold. */
  readonly pending?: true;
  /** Left out until it is first used. */
  readonly lastUsedAt?: string;
}

export interface IssuedToken {
  readonly token: Token;
  readonly secret: string;
}

const TOKEN_PATTERN = /^mt_([0-9A-Za-z]{22})_[0-9A-Za-z]{32}$/;

/** A token carries its player's id, so that one read authenticates it. */
export function playerIdIn(secret: string): string | null {
  return TOKEN_PATTERN.exec(secret)?.[1] ?? null;
}

/** A token is random and long, so a fast hash is enough. */
export function hashOf(secret: string): string {
  return digest(secret, 32);
}

export function newTokenSecret(random: Random, playerId: string): string {
  return `mt_${playerId}_${randomId(random, 32)}`;
}

export function issueToken(
  random: Random,
  playerId: string,
  fields: Omit<Token, "id" | "hash">,
): IssuedToken {
  const secret = newTokenSecret(random, playerId);
  return { secret, token: { id: randomId(random), ...fields, hash: hashOf(secret) } };
}

export function issueMasterKey(
  { random, now }: Pick<Host, "random" | "now">,
  playerId: string,
  fields: Pick<Token, "name" | "kind" | "pending" | "lastUsedAt">,
): IssuedToken {
  return issueToken(random, playerId, {
    ...fields,
    scopes: SCOPES,
    createdAt: iso(now()),
    expiresAt: null,
  });
}

export function isLive({ expiresAt }: Pick<Token, "expiresAt">, now: number): boolean {
  return expiresAt === null || Date.parse(expiresAt) > now;
}

/** A token that can do everything, for ever. */
export function isMasterKey({ expiresAt, scopes }: Token): boolean {
  return expiresAt === null && MASTER_SCOPES.every((scope) => scopes.includes(scope));
}
