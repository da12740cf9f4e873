import { isDeepStrictEqual } from "node:util";
import type { Services } from "../../platform/contract/services.ts";
import { advanceJournal } from "../../platform/items/journal.ts";
import { unchanged } from "../../platform/table/conditional-writes.ts";
import { queryAll } from "../../platform/table/pages.ts";
import type { Item, Table } from "../../platform/table/table.ts";
import { UnreadableItem } from "../../platform/table/table.ts";
import { gameLog } from "../games/log/game-log.ts";
import type { History } from "../games/log/history.ts";
import { loadAccount } from "../players/account.ts";
import { playersOf, queuedResults, resultOf } from "./count.ts";
import type { Stats } from "./figures.ts";
import { addStats, NO_STATS, statsBySeat } from "./figures.ts";
import type { Score } from "./items.ts";
import { addScore, results, scoreItem, scores, totals } from "./items.ts";

/** A step is one item, so it holds only so many. */
const SCORES_A_STEP = 100;

/** The results that a game's log calls for, where another or none is stored and no writer is about to add it. */
export async function findWrongResults(
  table: Table,
  { gameId: id, steps, fault }: History,
): Promise<{ wanted: Item; stored: Item | null }[]> {
  const state = steps.at(-1)?.after;
  if (fault || state?.status !== "finished") return [];
  const log = steps.map(({ events }) => events);
  const bySeat = await statsBySeat(state.seats.length, log);
  const wrong = [];
  for (const player of playersOf(state)) {
    // The queue is read first, as a game leaves it once its result is stored.
    if (await table.get(queuedResults.key({ player, id }))) continue;
    const wanted = results.item(results.key({ player, id }), resultOf(state, bySeat, player));
    const stored = await table.get(wanted);
    if (stored?.data !== wanted.data && (await loadAccount(table, player)))
      wrong.push({ wanted, stored });
  }
  return wrong;
}

/** Answers how many it replaced. One that is missing is left to `countGame`, which adds it to the totals too. */
export async function repairResults(table: Table, history: History): Promise<number> {
  const wrong = (await findWrongResults(table, history)).filter(({ stored }) => stored);
  for (const { wanted, stored } of wrong) await table.put({ ...stored, ...wanted });
  return wrong.length;
}

interface Recount {
  readonly stats: Stats;
  readonly wrongScores: readonly Item[];
  /** Results of games that didn't finish with this player, and scores that no result calls for. */
  readonly strays: readonly Item[];
}

async function hasFinished(services: Services, player: string, id: string): Promise<boolean> {
  try {
    const state = (await gameLog(services).load(id))?.state;
    return state?.status === "finished" && playersOf(state).includes(player);
  } catch (error) {
    // A damaged log is reported as such, and proves nothing against its result.
    if (error instanceof UnreadableItem) return true;
    throw error;
  }
}

/** Sums a player's results again. */
async function recount(services: Services, player: string): Promise<Recount> {
  let stats = NO_STATS;
  const [wanted, found] = [new Map<string, Score>(), new Map<string, Item>()];
  const strays: Item[] = [];
  for await (const item of queryAll(services.table, { pk: totals.key({ player }).pk })) {
    const opponent = scores.match(item)?.opponent;
    if (opponent) found.set(opponent, item);
    const game = results.match(item)?.id;
    if (!game) continue;
    if (!(await hasFinished(services, player, game))) {
      strays.push(item);
      continue;
    }
    const result = results.read(item);
    stats = addStats(stats, result.stats);
    for (const id of result.opponents) wanted.set(id, addScore(wanted.get(id), id, result));
  }
  for (const [opponent, item] of found) if (!wanted.has(opponent)) strays.push(item);
  const wrongScores = [...wanted].flatMap(([id, score]) => {
    const item = scoreItem(player, id, score);
    return item.data === found.get(id)?.data ? [] : item;
  });
  return { stats, wrongScores, strays };
}

function agrees({ stats, wrongScores, strays }: Recount, stored: Stats | null): boolean {
  return wrongScores.length + strays.length === 0 && isDeepStrictEqual(stats, stored ?? NO_STATS);
}

/** Whether a player's totals or scores differ from their results. False while a server is changing them. */
export async function hasWrongFigures(services: Services, player: string): Promise<boolean> {
  const { table } = services;
  const head = await table.get(totals.key({ player }));
  if (head && !head.flushed) return false;
  if (agrees(await recount(services, player), head && totals.read(head).state)) return false;
  const isSteady = (await table.get(totals.key({ player })))?.rev === head?.rev;
  return isSteady && (await loadAccount(table, player)) !== null;
}

/** True where their totals or scores differed, and were repaired. */
function rebuildPlayer(services: Services, player: string): Promise<boolean> {
  return advanceJournal(services, totals, totals.key({ player }), async (stored) => {
    const found = await recount(services, player);
    if (agrees(found, stored)) return null;
    for (const stray of found.strays)
      await services.table.delete(
        stray,
        "step" in stray ? { condition: unchanged(stray, "step") } : {},
      );
    return { state: found.stats, writes: found.wrongScores.slice(0, SCORES_A_STEP) };
  });
}

export async function rebuildStats(
  services: Services,
  playerIds: ReadonlySet<string>,
): Promise<number> {
  let repaired = 0;
  for (const player of playerIds) while (await rebuildPlayer(services, player)) repaired++;
  return repaired;
}
