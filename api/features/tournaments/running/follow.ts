import pMap from "p-map";
import type { Services } from "../../../platform/contract/services.ts";
import { dueAttributes, unschedule } from "../../../platform/jobs/due.ts";
import { describeError } from "../../../platform/logger.ts";
import type { Item } from "../../../platform/table/table.ts";
import { keyOf } from "../../../platform/table/table.ts";
import type { TournamentEvent } from "../decider/events.ts";
import type { TournamentState } from "../decider/state.ts";
import { isIn, membersOf, openPairings, pairingAt } from "../decider/state.ts";
import type { Change, Recorded } from "../log/record.ts";
import { record } from "../log/record.ts";
import type { Tournament } from "../log/tournament-log.ts";
import { tournamentCommits } from "../log/tournament-log.ts";
import { rowsOf, writeRows } from "../rows.ts";
import { notifyMembers, sendFrames } from "./announce.ts";
import { beginGames } from "./begin-games.ts";
import { settlePairing } from "./end-games.ts";
import { departure } from "./entrants.ts";
import { setTimer } from "./timer.ts";

const SETTLED_AT_ONCE = 8;

/** Whose rows an event changes. Null where it changes not even the tournament's own. */
function rowsChangedBy(event: TournamentEvent, state: TournamentState): string[] | null {
  switch (event.type) {
    case "created":
      return [event.organizer];
    case "entered":
    case "left":
      return [event.player];
    case "started":
    case "withdrew":
      return [];
    case "finished":
    case "cancelled":
      return membersOf(state);
    default:
      return null;
  }
}

/** Whether an event may call for a pairing's game to begin or to end. */
function concerns(event: TournamentEvent, state: TournamentState, pairing: number): boolean {
  switch (event.type) {
    case "started":
    case "cancelled":
      return true;
    case "withdrew":
      return pairingAt(state, pairing).players.includes(event.player);
    case "placed":
    case "replayOrdered":
      return event.pairing === pairing;
    default:
      return false;
  }
}

/** The part of a commit's consequences that its writer's answer should show: rows, departures and games. */
async function carryOut(services: Services, tournament: Tournament, item: Item): Promise<void> {
  const { state } = tournament;
  const { events } = tournamentCommits.read(item);
  const changed = events.map((event) => rowsChangedBy(event, state)).filter((ids) => ids !== null);
  if (changed.length > 0)
    await writeRows(services, tournament, await rowsOf(services, tournament, changed.flat()));
  for (const event of events) {
    // After their row, so that either this finds a change of theirs, or its job finds the row.
    if (event.type === "entered") await reconcileMember(services, tournament, event.player);
    if (event.type === "entered" || event.type === "created")
      await reconcileMember(services, tournament, state.organizer);
  }
  const pairings = openPairings(state).filter((pairing) =>
    events.some((event) => concerns(event, state, pairing)),
  );
  await runPairings(services, tournament, pairings, { mayBeOver: false });
}

/**
 * A commit's job: does all that follows from it, by the tournament as it now stands. Every step is
 * idempotent, and may come late or out of order.
 */
export async function follow(
  services: Services,
  tournament: Tournament,
  item: Item,
): Promise<void> {
  const commit = tournamentCommits.read(item);
  if (!item.carriedOut) await carryOut(services, tournament, item);
  if (commit.events.some(({ type }) => ["created", "started", "cancelled"].includes(type)))
    await setTimer(services, tournament);
  await sendFrames(services, tournament, commit);
  await notifyMembers(services, tournament, commit);
  await unschedule(services, item);
}

/**
 * The writer carries its own commit out, and calls its job for the rest: on AWS a request may neither
 * send a frame nor delete an item. Where this fails, the change stands, and the job does it all.
 */
export async function followed(services: Services, recorded: Recorded): Promise<Recorded> {
  const { tournament, item } = recorded;
  if (!item) return recorded;
  try {
    await carryOut(services, tournament, item);
    const [key, dueAt] = [keyOf(item), services.now()];
    const changes = { carriedOut: 1, ...dueAttributes(services.settings, key, dueAt) };
    await services.table.update(key, changes, { durable: false });
    await services.wake({ key, dueAt });
  } catch (error) {
    const key = `${item.pk}/${item.sk}`;
    services.log({ kind: "job", name: tournamentCommits.name, key, error: describeError(error) });
  }
  return recorded;
}

export async function changeTournament(
  services: Services,
  tournament: Tournament,
  change: Change,
): Promise<Recorded> {
  return followed(services, await record(services, tournament, change));
}

/** Begins these pairings' games, and ends those that must end. With `mayBeOver` it looks at each for a result. */
export async function runPairings(
  services: Services,
  loaded: Tournament,
  pairings: readonly number[],
  { mayBeOver }: { readonly mayBeOver: boolean },
): Promise<void> {
  const { tournament } = await followed(services, await beginGames(services, loaded, pairings));
  const { state } = tournament;
  const mustEnd = (pairing: number): boolean =>
    state.status === "cancelled" ||
    pairingAt(state, pairing).players.some((id) => !isIn(state, id));
  await pMap(
    mayBeOver ? pairings : pairings.filter(mustEnd),
    async (pairing) => followed(services, await settlePairing(services, tournament, pairing)),
    { concurrency: SETTLED_AT_ONCE, stopOnError: false },
  );
}

/** Makes a tournament agree with one of its people as they are now: deleted, banned or blocking. */
export async function reconcileMember(
  services: Services,
  loaded: Tournament,
  player: string,
): Promise<void> {
  let tournament = loaded;
  // An organizer may have blocked several entrants.
  while (await departure(services, tournament.state, player)) {
    ({ tournament } = await changeTournament(services, tournament, {
      command: ({ state }) => departure(services, state, player),
    }));
  }
}
