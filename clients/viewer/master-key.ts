import type { Token } from "../sdk/index.ts";

const ALL_SCOPES = ["read", "play", "webhooks", "account"] as const;

/** Whether the token has all four scopes and no expiry, and so can sign a device in. */
export function isMasterKey({ scopes, expiresAt }: Token): boolean {
  return expiresAt === null && ALL_SCOPES.every((scope) => scopes.includes(scope));
}
