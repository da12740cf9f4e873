import type { Operation } from "../../platform/contract/operation.ts";
import { emptyBody } from "../../platform/http/fields.ts";
import { PROBLEMS } from "../../platform/problem.ts";
import { applyCommand } from "../games/commands/apply-command.ts";
import { requestKey } from "../games/log/receipts.ts";
import { GAME_PROBLEMS } from "../games/problems.ts";
import { gameOperation } from "../games/routes/game-operation.ts";
import { gameAndEvents } from "../games/schemas/events.ts";
import { gameSchema } from "../games/schemas/responses.ts";
import { eventsAnswer, gameAnswer } from "../games/views/answers.ts";
import { withScope } from "../players/auth.ts";
import { callOff } from "./calling-off.ts";
import {
  extraTimeCommand,
  extraTimeRequest,
  forfeitCommand,
  forfeitRequest,
} from "./running-table.ts";
import { changeSeat, seatRequest } from "./seats.ts";

const access = withScope("play");

const setSeat = gameOperation(
  {
    id: "setSeat",
    method: "PUT",
    path: "/v1/games/{id}/seats/{seat}",
    summary: "Change a seat",
    description:
      "For the host, while the game waits: reserves the seat, gives it to a bot, or with `{}` opens it. Whoever had it is out, and can't come back uninvited. In a running game that is neither rated nor a tournament's, it is for the seat's player, or for the organizer where that player has missed their last turn or stalled the game: `bot` takes the seat over at once, `invite` offers it until `join` accepts, and `{}` withdraws the offer. An offer by the organizer ends when that player moves again. A substitute sees the seat's cards from the present deal on. A game may have 50 changes while it waits, and 50 offers.",
    access,
    idempotent: true,
    body: seatRequest,
    responses: { 200: { description: "The game.", body: gameSchema } },
    problems: [
      PROBLEMS.not_allowed,
      GAME_PROBLEMS.game_not_waiting,
      GAME_PROBLEMS.game_not_playing,
      PROBLEMS.limit_reached,
    ],
  },
  (request) => {
    const { game, caller, body, idempotencyKey } = request;
    return gameAnswer(request, changeSeat(request, game, caller.account.id, body, idempotencyKey));
  },
);

const cancelGame = gameOperation(
  {
    id: "cancelGame",
    method: "POST",
    path: "/v1/games/{id}/cancel",
    summary: "Call a game off",
    description:
      "Nobody wins. The host may while it waits, and the organizer at any time. A player who hasn't resigned may when another has held the game up for a day without ever moving in it, or for 30 days, vacation not counted. A rated game can't be called off once all have moved.",
    access,
    idempotent: true,
    body: emptyBody,
    responses: { 200: { description: "The cancelled game.", body: gameAndEvents } },
    problems: [PROBLEMS.not_allowed],
  },
  (request) => {
    const { services, game, caller, idempotencyKey } = request;
    return eventsAnswer(request, callOff(services, game, caller.account.id, idempotencyKey));
  },
);

const giveExtraTime = gameOperation(
  {
    id: "giveExtraTime",
    method: "POST",
    path: "/v1/games/{id}/extra-time",
    summary: "Give the player to move more time",
    description:
      "For another player at the table, or the organizer. In a tournament only the organizer may. A game may be given 30 days in all. It may be given time 100 times.",
    access,
    idempotent: true,
    body: extraTimeRequest,
    responses: { 200: { description: "The game, with its later deadline.", body: gameAndEvents } },
    problems: [
      GAME_PROBLEMS.not_seated,
      PROBLEMS.not_allowed,
      GAME_PROBLEMS.game_not_playing,
      PROBLEMS.limit_reached,
    ],
  },
  (request) => {
    const { services, game, caller, idempotencyKey, body } = request;
    const applying = applyCommand(services, game, {
      key: requestKey(caller.account.id, idempotencyKey, ["extra time", body]),
      command: (newest) => extraTimeCommand(newest, caller.account.id, body.seconds),
    });
    return eventsAnswer(request, applying);
  },
);

const forfeitSeat = gameOperation(
  {
    id: "forfeitSeat",
    method: "POST",
    path: "/v1/games/{id}/forfeit",
    summary: "Forfeit a seat",
    description:
      "The organizer resigns it, and all can see that they did. In a rated game they may only where its player has missed their last turn or stalled the game.",
    access,
    idempotent: true,
    body: forfeitRequest,
    responses: { 200: { description: "The forfeit and all that followed.", body: gameAndEvents } },
    problems: [PROBLEMS.not_allowed, GAME_PROBLEMS.game_not_playing],
  },
  (request) => {
    const { services, game, caller, idempotencyKey, body } = request;
    const applying = applyCommand(services, game, {
      key: requestKey(caller.account.id, idempotencyKey, ["forfeit", body]),
      command: (newest) => forfeitCommand(services, newest, caller.account.id, body.seat),
    });
    return eventsAnswer(request, applying);
  },
);

export const tableOperations: readonly Operation[] = [
  setSeat,
  cancelGame,
  giveExtraTime,
  forfeitSeat,
];
