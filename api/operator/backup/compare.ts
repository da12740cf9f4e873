import { commitKey, commits, isCommit } from "../../features/games/log/commit.ts";
import { isTombstone } from "../../features/players/account.ts";
import { ledger } from "../../features/ratings/ledger.ts";
import type { ItemKind } from "../../platform/contract/item-kind.ts";
import { queryAll } from "../../platform/table/pages.ts";
import type { Item, Table } from "../../platform/table/table.ts";
import { UnreadableItem } from "../../platform/table/table.ts";
import { canonical } from "./format.ts";
import type { Log, Part } from "./reader.ts";

export interface Comparison {
  readonly part: Part;
  /** Where the file says something other than the storage does. */
  readonly conflict: { readonly line: number } | null;
  /** It is the account of a player who has since been deleted from the storage. */
  readonly wasDeleted?: boolean;
  /** It is an entry of the ratings' ledger, and the storage has another under its number. */
  readonly numberIsTaken?: boolean;
}

export function holdsSameData(kind: ItemKind, stored: Item, wanted: Item): boolean {
  const compared = kind.backup?.compared ?? ((data: unknown): unknown => data);
  try {
    return canonical(compared(kind.read(stored))) === canonical(compared(kind.read(wanted)));
  } catch (error) {
    if (error instanceof UnreadableItem) return false;
    throw error;
  }
}

/** Most items, such as deliveries, change by themselves, so a stored one that differs just stays. */
export async function compare(table: Table, part: Part): Promise<Comparison> {
  if (part.type === "log") return { part, conflict: await divergence(table, part) };
  if (part.kind === ledger) {
    const entry = await table.get(part.item);
    return {
      part,
      conflict: null,
      numberIsTaken: !!entry && !holdsSameData(part.kind, entry, part.item),
    };
  }
  const stored = part.kind.backup?.mustMatch && (await table.get(part.item));
  if (stored && isTombstone(stored))
    return { part, conflict: null, wasDeleted: !isTombstone(part.item) };
  if (isTombstone(part.item)) return { part, conflict: null };
  return { part, conflict: stored && !holdsSameData(part.kind, stored, part.item) ? part : null };
}

/** Either log may be the longer one, as long as they agree where both have events. */
async function divergence(table: Table, { game, steps }: Log): Promise<Comparison["conflict"]> {
  const byKey = new Map(steps.map((step) => [step.key.sk, step]));
  const { pk, sk: to } = commitKey(game, steps.at(-1)?.after.version ?? 0);
  for await (const item of queryAll(table, { pk, to })) {
    if (!isCommit(item)) continue;
    const step = byKey.get(item.sk);
    if (!step) return steps.findLast(({ key }) => key.sk < item.sk) ?? null;
    if (!holdsSameData(commits, item, commits.item(item, step.commit))) return step;
  }
  return null;
}
