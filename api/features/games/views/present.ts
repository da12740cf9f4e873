import type { GameEvent, GameState, Player, SeenEvent } from "../../../../engine/index.ts";
import { redactFor, seatOf, view } from "../../../../engine/index.ts";
import type { Services } from "../../../platform/contract/services.ts";
import type { Infer } from "../../../platform/http/schema.ts";
import { iso } from "../../../platform/time.ts";
import type { Roster } from "../../players/roster.ts";
import { loadRoster, playerAt } from "../../players/roster.ts";
import { admitsAnyone, inviteCodeOf, tableBut, wasRemoved } from "../access.ts";
import type { Outcome } from "../commands/apply-command.ts";
import { absenceAt, withExtraTime } from "../deadlines.ts";
import type { Game, GameAt } from "../log/commit.ts";
import { isOver, shownLink } from "../log/commit.ts";
import { detailsOf } from "../log/details.ts";
import { mapPlayersInEvent, mapPlayersInState } from "../log/map-players.ts";
import type { gameSchema, uncountedSchema } from "../schemas/responses.ts";
import { expiryOf, waitSecondsOf } from "../seating/waiting-limit.ts";

declare module "../log/details.ts" {
  interface Details {
    /** Set by the ratings. */
    readonly uncounted?: Infer<typeof uncountedSchema>;
  }
}

export type GameView = Infer<typeof gameSchema>;

export function gameUrl(baseUrl: string, id: string): string {
  return `${baseUrl}/play/${id}`;
}

export function hasTalk({ options, state }: Pick<Game, "options" | "state">): boolean {
  return options?.talk ?? state.settings.visibility === "private";
}

/** An open game shows a player's present name, and one that is over the name that they had at its end. */
export function nameTime(game: Pick<GameState, "status" | "updatedAt">): string | null {
  return isOver(game) ? game.updatedAt : null;
}

/** Someone who has since left the table is shown in a past version under the name that they had then. */
export function shownPlayer({ state, newest }: GameAt, id: string, roster: Roster): Player {
  const hasLeft = state !== newest && !tableBut(newest).includes(id);
  return playerAt(roster, id, hasLeft ? state.updatedAt : nameTime(newest));
}

/** Every game that leaves the server, in an answer or a notification, is built here. */
export function presentGame(
  services: Services,
  game: GameAt,
  playerId: string | null,
  roster: Roster,
  baseUrl: string,
): GameView {
  const { id, secrets, options = {} } = game;
  const details = detailsOf(game);
  const state = mapPlayersInState(game.state, ({ id }) => shownPlayer(game, id, roster));
  const seat = seatOf(state, playerId);
  const { organizer = null } = state.settings;
  const seen = view(withExtraTime(state, details), seat);
  const awayUntil = (seat: number): string | null => {
    const until = absenceAt(state, details, seat)?.until ?? 0;
    return until > services.now() && !isOver(state) ? iso(until) : null;
  };
  const invites =
    (seat !== null || playerId === organizer?.id) &&
    state.status === "waiting" &&
    !admitsAnyone(game);
  return {
    id,
    ...seen,
    // On Node 20, a literal that begins with a spread and then adds a field is ten times as slow.
    seats: seen.seats.map((shown) =>
      Object.assign({}, shown, { awayUntil: awayUntil(shown.seat) }),
    ),
    name: options.name ?? null,
    metadata: options.metadata ?? {},
    organizer,
    talk: hasTalk(game),
    vacations: options.vacations ?? false,
    rated: options.rated ?? false,
    tournament: shownLink(options),
    waitSeconds: waitSecondsOf(options),
    expiresAt: state.status === "waiting" ? iso(expiryOf(game, details)) : null,
    quick: game.rematchOf === undefined ? options.quick : undefined,
    uncounted: isOver(state) ? details.uncounted : undefined,
    removed: wasRemoved(state, playerId) || undefined,
    revision: details.revision,
    url: gameUrl(baseUrl, id),
    rematchOf: game.rematchOf ?? null,
    inviteCode: invites ? inviteCodeOf(game) : null,
    fairness: {
      commitment: state.commitment,
      seed: state.status === "finished" ? secrets.seed : null,
    },
  };
}

/** An event keeps the name of its time. */
export function withNames(event: GameEvent, roster: Roster): GameEvent {
  return mapPlayersInEvent(event, ({ id }) => playerAt(roster, id, event.at));
}

export function presentEvents(
  { game, events }: Pick<Outcome, "game" | "events">,
  playerId: string | null,
  roster: Roster,
): SeenEvent[] {
  return events.map((event) => redactFor(game.state, withNames(event, roster), playerId));
}

/** The ids of the players whom these events name. */
export function playersIn(events: readonly GameEvent[]): string[] {
  return events.flatMap((event) => {
    if ("player" in event) return event.player?.id ?? [];
    return event.type === "gameCreated" && event.organizer ? event.organizer.id : [];
  });
}

/** Looks up everyone whom a game and these events of it show. */
export function rosterFor(
  { table }: Services,
  { game, events = [] }: { readonly game: GameAt; readonly events?: readonly GameEvent[] },
  known?: Roster,
): Promise<Roster> {
  return loadRoster(table, [...tableBut(game.state), ...playersIn(events)], known);
}
