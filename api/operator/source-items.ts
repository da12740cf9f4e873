import type { Feature } from "../feature.ts";
import { itemKindsOf } from "../feature.ts";
import { commits } from "../features/games/log/commit.ts";
import { playerPartitions } from "../features/player-changes/own-items.ts";
import { accountIn, accountKey, accounts } from "../features/players/account.ts";
import type { ItemKind } from "../platform/contract/item-kind.ts";
import type { Services } from "../platform/contract/services.ts";
import { queryAll } from "../platform/table/pages.ts";
import type { Item } from "../platform/table/table.ts";
import { UnreadableItem } from "../platform/table/table.ts";

/** An item of source data, with its kind. */
export interface Entry {
  readonly kind: ItemKind;
  readonly item: Item;
}

export interface SourceItems {
  readonly entries: Entry[];
  /** Why the others can't be exported. */
  readonly faults: string[];
}

/** The source items among these, apart from commits, which are read as a log. */
async function collect(
  features: readonly Feature[],
  items: AsyncIterable<Item> | Item[],
  into: SourceItems,
): Promise<void> {
  const kinds = itemKindsOf(features);
  for await (const item of items) {
    const kind = kinds.find(({ match }) => match(item));
    if (!kind?.backup || kind === commits) continue;
    try {
      if (!kind.backup.schema().safeParse(kind.read(item)).success)
        throw new UnreadableItem(item, "lacks some of its fields");
      into.entries.push({ kind, item });
    } catch (error) {
      if (!(error instanceof UnreadableItem)) throw error;
      into.faults.push(error.message);
    }
  }
}

export async function readPartition(
  { features, table }: Services,
  pk: string,
): Promise<SourceItems> {
  const found: SourceItems = { entries: [], faults: [] };
  await collect(features, queryAll(table, { pk }), found);
  return found;
}

/** What a game has beside its log. */
export async function readGameItems(
  { features, table }: Services,
  game: string,
): Promise<SourceItems> {
  const found: SourceItems = { entries: [], faults: [] };
  const partitions = itemKindsOf(features).flatMap((kind) =>
    kind.owner === "game" && kind.backup ? (kind.partition({ game }) ?? []) : [],
  );
  for (const pk of new Set(partitions)) {
    // Commits have digits for keys, and side items sort after them.
    const from = pk === commits.partition({ game }) ? ":" : undefined;
    await collect(features, queryAll(table, { pk, from }), found);
  }
  return found;
}

/** A player's account, then their other items. Those of a deleted player are on their way out. */
export async function readPlayerItems(
  { features, table }: Services,
  player: string,
): Promise<SourceItems> {
  const found: SourceItems = { entries: [], faults: [] };
  const stored = await table.get(accountKey(player));
  await collect(features, stored ? [stored] : [], found);
  const account = found.entries.length > 0 && accountIn(stored);
  if (!account) return found;
  const others: SourceItems = { entries: [], faults: found.faults };
  for (const pk of playerPartitions(features, account))
    await collect(features, queryAll(table, { pk }), others);
  return {
    ...others,
    entries: [...found.entries, ...others.entries.filter(({ kind }) => kind !== accounts)],
  };
}
