import pMap from "p-map";
import type { Services } from "../../../platform/contract/services.ts";
import { describeError } from "../../../platform/logger.ts";
import { sendToAll } from "../../live/publish.ts";
import { directory, sendFrame } from "../../live/streams.ts";
import { notifyOfTournament } from "../../notifications/deliveries/notify.ts";
import { membersOf } from "../decider/state.ts";
import type { Commit, Tournament } from "../log/tournament-log.ts";

const TOLD_AT_ONCE = 16;

/** A frame only says that there is a change, since a large tournament wouldn't fit in one. Clients make up for a lost frame, so a failure is only logged. */
export async function sendFrames(
  services: Services,
  { id, state }: Tournament,
  { events }: Commit,
): Promise<void> {
  const leavers = events.flatMap((event) => (event.type === "left" ? event.player : []));
  const tournament = { id, status: state.status, version: state.version };
  try {
    const listeners = await directory(services).recipients([
      ...new Set([...membersOf(state), ...leavers]),
    ]);
    await sendToAll(services, listeners, (stream) =>
      sendFrame(services, stream, { type: "tournament", tournament }),
    );
  } catch (error) {
    services.log({ kind: "react", name: "frames", error: describeError(error) });
  }
}

/** Tells the entrants and the organizer of the start and of the end. */
export async function notifyMembers(
  services: Services,
  { id, state }: Tournament,
  { at, events }: Commit,
): Promise<void> {
  const event = events.find(
    (found) => found.type === "started" || found.type === "finished" || found.type === "cancelled",
  );
  if (!event) return;
  const byOrganizer = event.type === "cancelled" && event.reason === "organizer";
  const drawn = event.type === "started" ? state.pairings : [];
  const gamesOf = (player: string): number =>
    drawn.filter(
      ({ sources, players }) =>
        players.includes(player) && sources.every((source) => "player" in source),
    ).length;
  await pMap(
    membersOf(state).filter((player) => !byOrganizer || player !== state.organizer),
    (player) =>
      notifyOfTournament(services, player, `tournament.${event.type}`, Date.parse(at), {
        id,
        name: state.terms.name,
        winner: event.type === "finished" ? event.winner : null,
        games: gamesOf(player),
      }),
    { concurrency: TOLD_AT_ONCE, stopOnError: false },
  );
}
