import type { GameState } from "../../../../engine/index.ts";
import { MOVE_CODES, seatOf } from "../../../../engine/index.ts";
import type { Operation } from "../../../platform/contract/operation.ts";
import { emptyBody } from "../../../platform/http/fields.ts";
import { PROBLEMS } from "../../../platform/problem.ts";
import { withScope } from "../../players/auth.ts";
import { requireSeat } from "../access.ts";
import { applyCommand } from "../commands/apply-command.ts";
import { requestKey } from "../log/receipts.ts";
import { GAME_PROBLEMS } from "../problems.ts";
import { gameAndEvents } from "../schemas/events.ts";
import { autoplayRequest, moveRequest } from "../schemas/requests.ts";
import { gameSchema } from "../schemas/responses.ts";
import { eventsAnswer, gameAnswer } from "../views/answers.ts";
import { gameOperation } from "./game-operation.ts";

const access = withScope("play");

/**
 * A move without `expectedVersion` is for the position that it found. Where it loses a race, to
 * its own timeout or to a copy of itself, it must not be played in the seat's next position.
 */
function versionFound(found: GameState, newest: GameState, playerId: string): number | undefined {
  return newest.turn?.seat === seatOf(newest, playerId) ? found.version : undefined;
}

const makeMove = gameOperation(
  {
    id: "makeMove",
    method: "POST",
    path: "/v1/games/{id}/moves",
    summary: "Play or draw",
    description:
      "Post any entry of `you.legalMoves` as it is. `expectedVersion` may be any version since your turn began, or since you drew. A move is checked in this order: token, scope, the shape of the body, a repeated key, who may see the game, `not_seated`, `expectedVersion`, `game_not_playing`, `not_your_turn`, the rules.",
    access,
    idempotent: true,
    body: moveRequest,
    responses: {
      200: {
        description: "The move's events and all that followed, bots' turns too.",
        body: gameAndEvents,
      },
    },
    problems: [
      GAME_PROBLEMS.not_seated,
      GAME_PROBLEMS.version_conflict,
      GAME_PROBLEMS.game_not_playing,
      GAME_PROBLEMS.not_your_turn,
      ...MOVE_CODES.map((code) => GAME_PROBLEMS[code]),
    ],
  },
  async (request) => {
    const {
      services,
      caller: { account },
      game,
      idempotencyKey,
      body,
    } = request;
    const applying = applyCommand(services, game, {
      key: requestKey(account.id, idempotencyKey, ["move", body]),
      command: (newest) => ({
        type: "move",
        seat: requireSeat(newest, account.id),
        move: body,
        expectedVersion: body.expectedVersion ?? versionFound(game.state, newest.state, account.id),
      }),
    });
    return eventsAnswer(request, applying);
  },
);

const resignGame = gameOperation(
  {
    id: "resignGame",
    method: "POST",
    path: "/v1/games/{id}/resign",
    summary: "Resign",
    description: "In turn or out of it. You still see the game afterwards.",
    access,
    idempotent: true,
    body: emptyBody,
    responses: {
      200: { description: "The resignation and all that followed.", body: gameAndEvents },
    },
    problems: [GAME_PROBLEMS.not_seated, GAME_PROBLEMS.game_not_playing],
  },
  async (request) => {
    const {
      services,
      caller: { account },
      game,
      idempotencyKey,
    } = request;
    const applying = applyCommand(services, game, {
      key: requestKey(account.id, idempotencyKey, ["resign"]),
      command: (newest) => ({ type: "resign", seat: requireSeat(newest, account.id) }),
    });
    return eventsAnswer(request, applying);
  },
);

const setAutoplay = gameOperation(
  {
    id: "setAutoplay",
    method: "PUT",
    path: "/v1/games/{id}/autoplay",
    summary: "Let the server move for you",
    description:
      "What is left out is off or empty. Others see only whether autoplay is on. The price of `forced` alone: when it waits, they know that you have a choice. A seat may change it four times in a turn. Its moves are no missed turns, but end no run of timeouts. A rematch keeps your settings.",
    access,
    idempotent: true,
    body: autoplayRequest,
    responses: { 200: { description: "The game.", body: gameSchema } },
    problems: [
      GAME_PROBLEMS.not_seated,
      GAME_PROBLEMS.game_not_playing,
      PROBLEMS.limit_reached,
      GAME_PROBLEMS.cards_not_held,
    ],
  },
  async (request) => {
    const {
      services,
      caller: { account },
      game,
      idempotencyKey,
      body,
    } = request;
    const applying = applyCommand(services, game, {
      key: requestKey(account.id, idempotencyKey, ["autoplay", body]),
      command: (newest) => ({
        type: "setAutoplay",
        seat: requireSeat(newest, account.id),
        ...body,
      }),
    });
    return gameAnswer(request, applying);
  },
);

export const playOperations: readonly Operation[] = [makeMove, resignGame, setAutoplay];
