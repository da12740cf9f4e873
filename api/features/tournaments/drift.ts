import { isDeepStrictEqual } from "node:util";
import type { Services } from "../../platform/contract/services.ts";
import { dueAtOf } from "../../platform/jobs/due.ts";
import type { Item } from "../../platform/table/table.ts";
import { keyOf } from "../../platform/table/table.ts";
import type { Game } from "../games/log/commit.ts";
import { commitKey, isOver } from "../games/log/commit.ts";
import { gameLog } from "../games/log/game-log.ts";
import { gameOf, isOpen, membersOf, pairingAt } from "./decider/state.ts";
import type { Tournament } from "./log/tournament-log.ts";
import { loadTournament, readLog } from "./log/tournament-log.ts";
import { memberships, rowsOf, writeRows } from "./rows.ts";
import { remakeGame } from "./running/begin-games.ts";
import { hasToEnd } from "./running/end-games.ts";
import { reconcileMember, runPairings } from "./running/follow.ts";
import { endedGames } from "./running/jobs.ts";
import { setTimer, timers } from "./running/timer.ts";

function contentOf(row: Item | undefined): unknown {
  return row && [row.format, row.data, row.listPk, row.listSk];
}

/** The rows that the log calls for, and that are missing or wrong. */
async function wrongRows(services: Services, tournament: Tournament): Promise<Item[]> {
  const { state } = tournament;
  const wanted = await rowsOf(services, tournament, [...membersOf(state), ...state.entries]);
  const stored = await services.table.getMany(wanted.map(keyOf));
  return wanted.filter((row) => {
    const found = stored.find(({ pk, sk }) => pk === row.pk && sk === row.sk);
    const isTombstone = memberships.match(row) && row.listPk === undefined;
    return !(isTombstone && !found) && !isDeepStrictEqual(contentOf(found), contentOf(row));
  });
}

async function lacksTimer({ table }: Services, { id, state }: Tournament): Promise<boolean> {
  return state.status === "waiting" && !(await table.get(timers.key({ tournament: id })));
}

/** Whether a game's end is waiting for `react`, or in the tournament's queue. */
async function isOnItsWay(
  { table }: Services,
  tournament: string,
  pairing: number,
  { id, state }: Game,
): Promise<boolean> {
  const { pk, sk: to } = commitKey(id, state.version);
  const [last] = await table.query({ pk, to, descending: true, limit: 1 });
  if (last && dueAtOf(last) !== null) return true;
  return (await table.get(endedGames.key({ tournament, pairing: String(pairing), id }))) !== null;
}

/** The open pairings that nothing will move on: their game is missing, or should have been ended or counted. */
async function stuckPairings(services: Services, { id, state }: Tournament): Promise<number[]> {
  const stuck: number[] = [];
  for (const [index, pairing] of state.pairings.entries()) {
    if (!isOpen(pairing)) continue;
    const game = await gameLog(services).load(gameOf(pairing) ?? "");
    if (!game || (await hasToEnd(services, state, game))) stuck.push(index);
    else if (state.status === "playing" && isOver(game.state)) {
      if (!(await isOnItsWay(services, id, index, game))) stuck.push(index);
    }
  }
  return stuck;
}

/** Whether its lists, jobs or open games disagree with its log. Throws `UnreadableItem` for a log that is damaged. */
export async function hasDrifted(services: Services, id: string): Promise<boolean> {
  const { tournament, items } = await readLog(services.table, id);
  // A commit that is still a job will be followed up.
  if (!tournament || items.some((item) => dueAtOf(item) !== null)) return false;
  return (
    (await wrongRows(services, tournament)).length > 0 ||
    (await lacksTimer(services, tournament)) ||
    (await stuckPairings(services, tournament)).length > 0
  );
}

/** The games that were won by someone other than their pairing's winner. Nothing can mend that: later pairings rest on it. */
export async function miscountedGames(services: Services, id: string): Promise<string[]> {
  const { tournament } = await readLog(services.table, id);
  const miscounted: string[] = [];
  for (const { at, events } of tournament?.commits ?? []) {
    for (const event of events) {
      if (!tournament || event.type !== "decided" || event.walkover) continue;
      const gameId = gameOf(pairingAt(tournament.state, event.pairing)) ?? "";
      const { state } = (await gameLog(services).load(gameId)) ?? {};
      // A backup reads a tournament after its games, so a restored game may have been behind its result.
      if (!state || !isOver(state) || state.updatedAt > at) continue;
      if (state.seats[state.winner ?? -1]?.player?.id !== event.winner) miscounted.push(gameId);
    }
  }
  return miscounted;
}

/** For an import and `rebuild`: makes all that follows from the log agree with it, and tells nobody of its past. */
export async function repairTournament(
  services: Services,
  id: string,
): Promise<{ rows: number; jobs: number }> {
  const { tournament } = await readLog(services.table, id);
  if (!tournament) return { rows: 0, jobs: 0 };
  const rows = await wrongRows(services, tournament);
  await writeRows(services, tournament, rows);
  const timer = await lacksTimer(services, tournament);
  if (timer) await setTimer(services, tournament);
  const stuck = await stuckPairings(services, tournament);
  for (const pairing of stuck) await remakeGame(services, tournament, pairing);
  await runPairings(services, tournament, stuck, { mayBeOver: true });
  const newest = (await loadTournament(services, id)) ?? tournament;
  for (const player of membersOf(newest.state)) await reconcileMember(services, newest, player);
  return { rows: rows.length, jobs: stuck.length + Number(timer) };
}
