import { iso } from "../../platform/time.ts";
import type { Account, FormerName } from "./account.ts";

/** Every request reads the account, so this bounds its size. */
export const MAX_FORMER_NAMES = 100;

export type Naming = Omit<FormerName, "until">;

/** When the player's name or `program` mark last changed, if ever. */
export function renamedAt({ formerNames }: Account): string | undefined {
  return formerNames?.at(-1)?.until;
}

/** Past the limit, the name that was held for the shortest time goes, as the fewest games show it. */
export function withinNameLimit(names: readonly FormerName[]): readonly FormerName[] {
  if (names.length <= MAX_FORMER_NAMES) return names;
  const heldFor = (name: FormerName, place: number): number =>
    Date.parse(name.until) - Date.parse(names[place - 1]?.until ?? iso(0));
  const dropped = new Set(
    names
      .slice(0, -1)
      .map((name, place) => ({ name, time: heldFor(name, place) }))
      .sort((a, b) => a.time - b.time)
      .slice(0, names.length - MAX_FORMER_NAMES)
      .map(({ name }) => name),
  );
  return names.filter((name) => !dropped.has(name));
}

/** The account under a new name from now on. */
export function withName(account: Account, { name, program }: Naming, now: number): Account {
  // Strictly later than the last, so that a game can tell two changes of one moment apart.
  const until = iso(Math.max(now, Date.parse(renamedAt(account) ?? iso(0)) + 1));
  const former = { name: account.name, program: account.program, until };
  const formerNames = withinNameLimit([...(account.formerNames ?? []), former]);
  return { ...account, name, program, formerNames };
}

/** The account as if it had always had this name. Each `program` mark keeps its time. */
export function withNameReplaced(account: Account, name: string, now: number): Account {
  const renamed = withName(account, { name, program: account.program }, now);
  return {
    ...renamed,
    formerNames: (renamed.formerNames ?? []).map((former) => ({ ...former, name })),
  };
}
