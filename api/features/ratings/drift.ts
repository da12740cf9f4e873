import type { Services } from "../../platform/contract/services.ts";
import { unchanged } from "../../platform/table/conditional-writes.ts";
import type { Item, Table } from "../../platform/table/table.ts";
import { ABSENT } from "../../platform/table/table.ts";
import { catchUp, ratingJournal } from "./ledger.ts";
import type { Rating } from "./rating.ts";
import { ratingItem, storedRatings } from "./rating.ts";
import { replayLedger } from "./replay.ts";

/** A stored rating that isn't what the ledger calls for. */
export interface RatingDrift {
  readonly player: string;
  /** Changes nothing, and answers false, where a running server has written the rating since. */
  repair(): Promise<boolean>;
}

/** Replays the ledger as far as the ratings hold it. One that a server has moved on meanwhile is left out. */
export async function findRatingDrift(
  table: Table,
  playerIds: ReadonlySet<string>,
): Promise<RatingDrift[]> {
  const journal = await table.get(ratingJournal.key({}));
  const {
    number: step = 0,
    state: upTo = 0,
    writes = [],
  } = journal ? ratingJournal.read(journal) : {};
  const { ratings } = await replayLedger(table, { upTo });
  const beingWritten = new Set(journal?.flushed ? [] : writes.map(({ pk }) => pk));

  async function repair(id: string, stored: Item | null, wanted?: Rating): Promise<boolean> {
    const condition = stored ? unchanged(stored, "step") : ABSENT;
    return wanted
      ? table.put({ ...(await ratingItem(table, id, wanted)), step }, { condition })
      : table.delete(storedRatings.key({ id }), { condition });
  }
  const drifts: RatingDrift[] = [];
  for (const id of new Set([...ratings.keys(), ...playerIds])) {
    const key = storedRatings.key({ id });
    const [stored, wanted] = [await table.get(key), ratings.get(id)];
    if (Number(stored?.step) > step || beingWritten.has(key.pk)) continue;
    if (stored?.data !== (wanted && storedRatings.item(key, wanted).data))
      drifts.push({ player: id, repair: () => repair(id, stored, wanted) });
  }
  return drifts;
}

export async function rebuildRatings(
  services: Services,
  playerIds: ReadonlySet<string>,
): Promise<number> {
  await catchUp(services);
  let repaired = 0;
  for (const { repair } of await findRatingDrift(services.table, playerIds))
    if (await repair()) repaired++;
  return repaired;
}
