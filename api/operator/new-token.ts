import { audited } from "../features/moderation/audit.ts";
import type { Account } from "../features/players/account.ts";
import { changeAccount } from "../features/players/account.ts";
import { MAX_TOKENS } from "../features/players/limits.ts";
import { listsToken } from "../features/players/tokens/app-tokens.ts";
import { liveTokens } from "../features/players/tokens/changes.ts";
import type { Token } from "../features/players/tokens/token.ts";
import { issueMasterKey } from "../features/players/tokens/token.ts";
import type { Services } from "../platform/contract/services.ts";
import { findPlayer, justDeleted } from "./find-player.ts";
import { OperatorError, type Progress } from "./report.ts";

export interface NewToken {
  readonly player: Pick<Account, "id" | "name">;
  readonly token: string;
}

/** A token with every scope, for the player with this id or name. */
export async function newToken(
  services: Services,
  { player, revokeOthers }: { readonly player: string; readonly revokeOthers: boolean },
  progress: Progress,
): Promise<NewToken> {
  const { now } = services;
  const { id, name, bannedAt } = await findPlayer(services, player, progress);
  if (bannedAt) throw new OperatorError('That player is banned. Run "matchem unban" first.');
  const { token, secret } = issueMasterKey(services, id, { name: "From the host" });
  const others = (account: Account): Token[] => (revokeOthers ? [] : liveTokens(account, now()));
  const added = await audited(services, { action: "token", playerId: id }, async () => {
    const account = await changeAccount(services, id, (newest) =>
      others(newest).length < MAX_TOKENS
        ? { ...newest, tokens: [...others(newest), token] }
        : newest,
    );
    if (!account) throw justDeleted();
    return listsToken(account, token.id);
  });
  if (!added) throw new OperatorError(`That player has ${MAX_TOKENS} tokens. Add --revoke-others.`);
  if (revokeOthers) {
    for (const feature of services.features) await feature.revokeAccess?.(services, id);
    // Someone may have signed in by a passkey or a code before it was removed.
    await changeAccount(services, id, (newest) => ({ ...newest, tokens: [token] }));
  }
  return { player: { id, name }, token: secret };
}
