import type { MatchemClient, Token } from "../../sdk/index.ts";
import { isMasterKey } from "../../viewer/master-key.ts";

/** Whether the client's own `token` is its player's only one with all four scopes and no expiry. */
export async function isOnlyKey(client: MatchemClient, token: Token): Promise<boolean> {
  if (!isMasterKey(token)) return false;
  for await (const other of client.tokens())
    if (!other.current && !other.pending && isMasterKey(other)) return false;
  return true;
}
