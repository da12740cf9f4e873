import * as z from "zod";
import type { Services } from "../../platform/contract/services.ts";
import { lazySchema } from "../../platform/http/schema.ts";
import { randomId } from "../../platform/ids.ts";
import { itemKind } from "../../platform/items/item-kind.ts";
import { replaceItem } from "../../platform/items/modify.ts";
import type { Quota } from "../../platform/limits/quotas.ts";
import { spendOn } from "../../platform/limits/quotas.ts";
import { LOST_RACE, retryLostRaces } from "../../platform/table/conditional-writes.ts";
import { TTL_ATTRIBUTE } from "../../platform/table/definition.ts";
import type { Attributes } from "../../platform/table/table.ts";
import { DAY, inSeconds } from "../../platform/time.ts";
import type { Game } from "../games/log/commit.ts";
import { gameLog } from "../games/log/game-log.ts";
import { isSeatedAt, isWaiting, welcomes } from "./welcome.ts";

/** Bounds a request's reads. A queue holds several tables only where players can't be seated together. */
export const LONGEST_QUEUE = 20;

/** A place in a queue is stored before its game, and stays even where the game is refused. */
export const QUEUE_QUOTA: Quota = { name: "queued", limit: 1000, of: "tables opened to strangers" };

/** Well past the longest wait, which an outage may lengthen. */
const QUEUE_KEPT = 60 * DAY;

function expiry(now: number): Attributes {
  return { [TTL_ATTRIBUTE]: inSeconds(now + QUEUE_KEPT) };
}

/**
 * The ids of the tables for one set of terms, oldest first. An id is queued before its game exists,
 * and whoever reaches it first creates the game. So a request that stops half way holds nobody up.
 */
export const quickQueues = itemKind<readonly string[]>()({
  name: "quickQueue",
  pk: "quick#{terms}",
  sk: "tables",
  backup: {
    schema: lazySchema(() => z.array(z.string())),
    attributes: ({ now }) => expiry(now()),
  },
});

export interface QueuedTable {
  readonly id: string;
  /** Null until someone creates it. */
  readonly game: Game | null;
}

async function firstFor(
  services: Services,
  tables: readonly QueuedTable[],
  playerId: string,
): Promise<QueuedTable | null> {
  const own = tables.find(({ game }) => game && isSeatedAt(game, playerId));
  if (own) return own;
  for (const table of tables)
    if (!table.game || (await welcomes(services, table.game, playerId))) return table;
  return null;
}

/** The table at which the player waits, else the oldest that would have them, else a new one. */
export function nextTable(
  services: Services,
  terms: string,
  playerId: string,
): Promise<QueuedTable> {
  const key = quickQueues.key({ terms });
  return retryLostRaces<QueuedTable>(async () => {
    const read = await services.table.get(key);
    const queued = await Promise.all(
      (read ? quickQueues.read(read) : []).map(async (id) => ({
        id,
        game: await gameLog(services).load(id),
      })),
    );
    const tables = queued.filter(({ game }) => !game || isWaiting(game, services.now()));
    const found = await firstFor(services, tables, playerId);
    if (found) return found;

    const id = randomId(services.random);
    // A table that is pushed out of the queue is still in the lobby.
    const ids = [...tables.map((table) => table.id), id].slice(-LONGEST_QUEUE);
    const written = await spendOn(services, [{ quota: QUEUE_QUOTA, subject: playerId }], () =>
      replaceItem(services, read, { ...quickQueues.item(key, ids), ...expiry(services.now()) }),
    );
    return written ? { id, game: null } : LOST_RACE;
  });
}
