import type { Game, Seat } from "../sdk/types.ts";
import { counted } from "../viewer/counting.ts";
import { dayOf, isAway } from "../viewer/vacation.ts";
import { formatCards, formatMove, nameAt } from "./names.ts";
import { columns, type Part, styled, timeLeft } from "./parts.ts";

const PLAYS_SHOWN = 5;
const MOVES_SHOWN = 12;

function station(
  game: Game,
  { seat, chips, cardCount, station, resigned, awayUntil }: Seat,
): Part[] {
  const plays = station.slice(-PLAYS_SHOWN).map((play) => `[${formatCards(play)}]`);
  const name = nameAt(game, seat) + (isAway(awayUntil) ? ` (away until ${dayOf(awayUntil)})` : "");
  return [
    game.turn?.seat === seat ? styled("bold", `> ${name}`) : `  ${name}`,
    styled("yellow", "●".repeat(chips).padEnd(game.rules.handsToWin, "○")),
    resigned ? "resigned" : counted(cardCount, "card"),
    styled("dim", (station.length > PLAYS_SHOWN ? "… " : "") + plays.join(" ")),
  ];
}

/** Draws the table: a line about the hand, then each seat's chips, cards and station. */
export function board(game: Game): Part[][] {
  const { hand, seats } = game;
  if (!hand) return [];
  const total = hand.total === null ? "no total yet" : `total ${hand.total}`;
  return [
    [],
    [
      `Hand ${hand.number}, ${counted(hand.pileCount, "card")} in the pile, `,
      styled("bold", total),
    ],
    ...columns(seats.map((seat) => station(game, seat))),
  ];
}

function task({ turn, hand }: Game): string {
  if (turn?.phase === "open") return "Open with any one card";
  const match = `Match ${hand?.total}`;
  return turn?.phase === "drawn" ? `${match}, or set a new total with any one card` : match;
}

/** Your cards, and in your turn what you can do with them. `enterMoves` is for a prompt. */
export function holding(
  game: Game,
  { enterMoves = false, mostMoves = MOVES_SHOWN } = {},
): Part[][] {
  const { you, turn } = game;
  if (!you || !turn || game.seats[you.seat]?.resigned) return [];
  const playable = new Set(you.legalMoves.flatMap((move) => ("cards" in move ? move.cards : [])));
  const cards = you.cards.flatMap((card) => [
    " ",
    playable.has(card) ? styled(card === "wild" ? "magenta" : "cyan", `[${card}]`) : `[${card}]`,
  ]);
  const held = [[], ["Your cards:", ...cards]];
  if (turn.seat !== you.seat) return held;
  const moves = you.legalMoves.slice(0, mostMoves).map(formatMove);
  if (you.legalMoves.length > mostMoves) moves.push("…");
  const clock = turn.deadline ? ` (${timeLeft(turn.deadline)})` : "";
  const only = enterMoves && moves.length === 1 ? styled("dim", "  (Enter does it)") : "";
  return [...held, [`${task(game)}${clock}. You can: `, styled("bold", moves.join(" | ")), only]];
}
