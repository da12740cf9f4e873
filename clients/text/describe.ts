import type { Game, GameEvent } from "../sdk/types.ts";
import { counted } from "../viewer/counting.ts";
import { board, holding } from "./board.ts";
import { nameAt } from "./names.ts";
import { narrate } from "./narration.ts";
import { type Part, safeText } from "./parts.ts";

/** What the game waits for, or how it ended, unless the events or your moves say so. */
function standing(game: Game, events: readonly GameEvent[]): Part[] | null {
  const { status, turn, seats, winner, you } = game;
  if (status === "waiting") {
    const free = seats.filter(({ player, bot }) => !player && !bot).length;
    return [`Waiting for ${counted(free, "more player")}.`];
  }
  if (turn) return turn.seat === you?.seat ? null : [`Waiting for ${nameAt(game, turn.seat)}.`];
  if (events.some(({ type }) => type === "gameFinished" || type === "gameCancelled")) return null;
  if (status === "cancelled") return ["The game was cancelled."];
  return [
    winner === null ? "The game ended with no winner." : `${nameAt(game, winner)} won the game.`,
  ];
}

/**
 * A game as lines of plain text: the events that led to it, the table, your cards and your moves.
 * It shows the viewer's cards, and players' names as they typed them, so send it with no markup.
 * It lists twelve moves, unless `mostMoves` says otherwise.
 */
export function describeGame(
  game: Game,
  events: readonly GameEvent[] = [],
  { mostMoves }: { readonly mostMoves?: number } = {},
): string {
  const told = events.map((event) => narrate(event, game));
  return [...told, ...board(game), ...holding(game, { mostMoves }), standing(game, events)]
    .flatMap((line) => line?.map(safeText).join("") ?? [])
    .join("\n")
    .trim();
}
