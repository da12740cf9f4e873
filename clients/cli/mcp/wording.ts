import type { Game, GameEvent, GameSummary, Message } from "../../sdk/index.ts";
import { describeGame } from "../../text/describe.ts";
import { playerName, seatName } from "../../text/names.ts";
import { safeText, timeLeft } from "../../text/parts.ts";
import { counted } from "../../viewer/counting.ts";
import { termsOf } from "../../viewer/terms.ts";
import { gameLink } from "../account/address.ts";
import { marked } from "./marking.ts";

/** Only house rules with many cards give more. */
const MOVES_LISTED = 200;

export interface Scene {
  readonly game: Game;
  readonly events: readonly GameEvent[];
  /** Oldest first. */
  readonly talk: readonly Message[];
  /** More has happened or been said than it holds. */
  readonly abridged: boolean;
}

export function sceneInWords(scene: Scene, server: string): string {
  const { game, events, talk, abridged } = marked(scene);
  const { id, name, status, inviteCode } = game;
  const title = `Game ${id}${name ? `, named ${name}` : ""}. ${termsOf(game).join("; ")}.`;
  const seating = status === "waiting" && [
    `Seats: ${seatsOf(game)}.`,
    game.you ? `The link to it is ${gameLink(server, id, inviteCode)}` : "You have no seat in it.",
  ];
  const said = talk.map(({ player, text }) => `${playerName(player)} said ${text}`);
  return [
    safeText(title),
    ...(abridged ? ["Only the latest events and talk follow."] : []),
    describeGame(game, events, { mostMoves: MOVES_LISTED }),
    ...[...(seating || []), ...said].map(safeText),
  ].join("\n");
}

function seatsOf({ seats }: Game | GameSummary): string {
  return seats.map(({ seat }) => seatName(seats, seat)).join(", ");
}

function standingOf({ status, yourTurn, deadline }: GameSummary): string {
  if (yourTurn) return `your turn${deadline ? `, ${timeLeft(deadline)}` : ""}`;
  return status === "playing" ? "another player's turn" : status;
}

/** `more` says that the list goes on. */
export function listInWords(title: string, games: readonly GameSummary[], more: boolean): string {
  const lines = marked(games).map((game) =>
    safeText(
      `- ${game.id}${game.name ? ` ${game.name}` : ""}: ${standingOf(game)}. Seats: ${seatsOf(game)}.`,
    ),
  );
  return [`${title}: ${more ? "the first " : ""}${counted(games.length, "game")}.`, ...lines].join(
    "\n",
  );
}
