import { itemKindsOf } from "../feature.ts";
import { accounts } from "../features/players/account.ts";
import type { Services } from "../platform/contract/services.ts";
import { scanAll } from "../platform/table/pages.ts";
import type { Key } from "../platform/table/table.ts";
import { UnreadableItem } from "../platform/table/table.ts";
import type { Progress } from "./report.ts";

export interface Inventory {
  /** Every game that has any item: a log, a list row or a job. */
  readonly games: Set<string>;
  readonly players: Set<string>;
  readonly tournaments: Set<string>;
  /** The partitions with source data that belongs to no game or player, tournaments' logs among them. */
  readonly serverPartitions: Set<string>;
  /** Names the items that no feature declares. */
  readonly faults: string[];
}

const UNKNOWN_ITEMS_NAMED = 100;

/** Only ids are kept, so that a table of any size can then be gone through in one fixed order. */
export async function takeInventory(
  { table, features }: Services,
  progress: Progress,
): Promise<Inventory> {
  const inventory: Inventory = {
    games: new Set(),
    players: new Set(),
    tournaments: new Set(),
    serverPartitions: new Set(),
    faults: [],
  };
  const kinds = itemKindsOf(features);
  let [items, unknown] = [0, 0];
  for await (const item of scanAll(table)) {
    progress("Finding items", ++items);
    const kind = kinds.find(({ match }) => match(item));
    const { game, player, tournament } = kind?.match(item) ?? {};
    if (kind?.backup && tournament) inventory.tournaments.add(tournament);
    if (!kind) {
      if (++unknown <= UNKNOWN_ITEMS_NAMED) inventory.faults.push(unknownItem(item).message);
    } else if (kind.owner === "game" && game) inventory.games.add(game);
    else if (kind === accounts && player) inventory.players.add(player);
    else if (kind.backup && kind.owner !== "player") inventory.serverPartitions.add(item.pk);
  }
  if (unknown > UNKNOWN_ITEMS_NAMED)
    inventory.faults.push(`${unknown - UNKNOWN_ITEMS_NAMED} more items are of unknown kinds.`);
  return inventory;
}

function unknownItem(key: Key): UnreadableItem {
  return new UnreadableItem(
    key,
    "is of a kind that this release doesn't know. A later one may have written it",
  );
}
