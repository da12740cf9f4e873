import type { Player } from "../../../engine/index.ts";
import { asSeated } from "../../../engine/index.ts";
import { paramsOf } from "../../platform/items/item-kind.ts";
import type { Item, Table } from "../../platform/table/table.ts";
import { UnreadableItem } from "../../platform/table/table.ts";
import type { Account } from "./account.ts";
import { accountIn, accountKey, accounts } from "./account.ts";

type Named = Pick<Account, "id" | "name" | "program" | "formerNames" | "bannedAt">;

/** The players whom one answer or notification shows, by id. Null for one who is deleted. */
export type Roster = ReadonlyMap<string, Named | null>;

export function rosterOf(...known: readonly (Named | null | undefined)[]): Roster {
  const roster = new Map<string, Named>();
  for (const account of known) if (account) roster.set(account.id, account);
  return roster;
}

/** One damaged account must not break the games and lists of others. `check` reports it. */
function readableAccountIn(item: Item): Named | null {
  try {
    return accountIn(item);
  } catch (error) {
    if (!(error instanceof UnreadableItem)) throw error;
    return { id: paramsOf(accounts, item).player, name: "Unknown player" };
  }
}

/** Adds these players to those `known`, by one read, or by none where it has them all. */
export async function loadRoster(
  table: Table,
  ids: readonly string[],
  known: Roster = rosterOf(),
): Promise<Roster> {
  const wanted = [...new Set(ids)].filter((id) => !known.has(id));
  if (wanted.length === 0) return known;
  const roster = new Map(known);
  for (const id of wanted) roster.set(id, null);
  for (const item of await table.getMany(wanted.map(accountKey))) {
    const account = readableAccountIn(item);
    if (account) roster.set(account.id, account);
  }
  return roster;
}

/** A player under the name that they had at a time, or with null, under their present one. */
export function playerAt(roster: Roster, id: string, time: string | null): Player {
  const account = roster.get(id);
  if (account === undefined) throw new RangeError(`The player ${id} was not looked up.`);
  if (account === null) return { id, name: "Deleted player", deleted: true };
  const { name, program } =
    account.formerNames?.find(({ until }) => time !== null && time <= until) ?? account;
  return asSeated({ id, name, program });
}

/** Each entry with its player under their present name. Entries of deleted and banned players are left out. */
export async function withPlayers<Entry>(
  table: Table,
  entries: readonly Entry[],
  idOf: (entry: Entry) => string,
): Promise<{ player: Player; entry: Entry }[]> {
  const roster = await loadRoster(table, entries.map(idOf));
  return entries.flatMap((entry) => {
    const account = roster.get(idOf(entry));
    return account && !account.bannedAt ? { player: asSeated(account), entry } : [];
  });
}
