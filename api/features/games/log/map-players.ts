import type { GameEvent, GameState, Player } from "../../../../engine/index.ts";

export type PlayerMapping = (player: Player) => Player;

/** A player as a game stores them: by id alone. Their name is looked up when the game is shown. */
export function nameless({ id }: Pick<Player, "id">): Player {
  return { id, name: "" };
}

export function mapPlayersInState(state: GameState, map: PlayerMapping): GameState {
  const { seats, settings } = state;
  return {
    ...state,
    settings: settings.organizer ? { ...settings, organizer: map(settings.organizer) } : settings,
    seats: seats.map((seat) => (seat.player ? { ...seat, player: map(seat.player) } : seat)),
  };
}

export function mapPlayersInEvent(event: GameEvent, map: PlayerMapping): GameEvent {
  if ("player" in event && event.player) return { ...event, player: map(event.player) };
  return event.type === "gameCreated" && event.organizer
    ? { ...event, organizer: map(event.organizer) }
    : event;
}
