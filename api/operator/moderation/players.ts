import { comparableName } from "../../../engine/index.ts";
import type { Filter } from "../../features/lists/rows.ts";
import { playerList, rows } from "../../features/lists/rows.ts";
import type { Account } from "../../features/players/account.ts";
import { accountIn, accounts } from "../../features/players/account.ts";
import { presentIdentity } from "../../features/players/responses.ts";
import type { Services } from "../../platform/contract/services.ts";
import type { Value } from "../../platform/table/table.ts";
import type { Progress } from "../report.ts";
import { scanItems } from "../scan.ts";

export interface ListedPlayer extends Pick<Account, "id" | "name" | "createdAt"> {
  readonly program: boolean;
  readonly bannedAt: string | null;
  /** `active` games are waiting or playing. */
  readonly games: Readonly<Record<"active" | "finished" | "organized", number>>;
}

/** The players whose name holds this text, newest first. */
export async function listPlayers(
  { table }: Services,
  text: string,
  progress: Progress,
): Promise<ListedPlayer[]> {
  const found: Omit<ListedPlayer, "games">[] = [];
  const listLengths = new Map<Value, number>();
  await scanItems(table, progress, (item) => {
    if (item.listPk && rows.match(item))
      listLengths.set(item.listPk, (listLengths.get(item.listPk) ?? 0) + 1);
    const account = accounts.match(item) && accountIn(item);
    if (account && comparableName(account.name).includes(comparableName(text)))
      found.push({ ...presentIdentity(account), bannedAt: account.bannedAt ?? null });
  });
  return found
    .sort((a, b) => (a.createdAt + a.id < b.createdAt + b.id ? 1 : -1))
    .map((player) => {
      const count = (filter: Filter): number =>
        listLengths.get(playerList(player.id, filter).pk) ?? 0;
      return {
        ...player,
        games: {
          active: count("active"),
          finished: count("finished"),
          organized: count("organized"),
        },
      };
    });
}
