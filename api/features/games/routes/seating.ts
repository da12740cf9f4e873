import type { Operation } from "../../../platform/contract/operation.ts";
import { emptyBody } from "../../../platform/http/fields.ts";
import { repeatHeaders } from "../../../platform/http/idempotency-key.ts";
import { operation } from "../../../platform/http/operation.ts";
import { PROBLEMS } from "../../../platform/problem.ts";
import { withScope } from "../../players/auth.ts";
import { requireAdmission, requireSeat } from "../access.ts";
import { applyCommand } from "../commands/apply-command.ts";
import { requestKey } from "../log/receipts.ts";
import { GAME_PROBLEMS } from "../problems.ts";
import { joinCharges } from "../quotas.ts";
import { joining, newGame, rematching } from "../schemas/requests.ts";
import { gameSchema } from "../schemas/responses.ts";
import { guardJoin } from "../seating/blocking.ts";
import { createRequestedGame } from "../seating/create.ts";
import { declineCommand, joinCommand, sitterIn } from "../seating/joiner.ts";
import { rematch } from "../seating/rematch.ts";
import { createdAnswer, gameAnswer } from "../views/answers.ts";
import { gameOperation } from "./game-operation.ts";

const POST = { method: "POST", access: withScope("play"), idempotent: true } as const;

const createGame = operation(
  {
    ...POST,
    id: "createGame",
    path: "/v1/games",
    summary: "Create a game",
    description:
      "You take seat 0, unless you `organize` it. Every field is optional: `{}` makes a private game for two.",
    body: newGame,
    responses: { 201: { description: "The new game.", body: gameSchema, headers: ["Location"] } },
    problems: [PROBLEMS.not_allowed, PROBLEMS.limit_reached],
  },
  async (request) => {
    const { caller, body, idempotencyKey } = request;
    return createdAnswer(
      request,
      createRequestedGame(request, caller.account, body, idempotencyKey),
    );
  },
);

const joinGame = gameOperation(
  {
    ...POST,
    id: "joinGame",
    path: "/v1/games/{id}/join",
    summary: "Take a seat",
    description:
      "Takes your reserved seat, else the lowest open one. The last join deals the first hand. In a running game it accepts a seat that is offered to you. If you are seated already, nothing changes.",
    body: joining,
    responses: { 200: { description: "The game, with you in it.", body: gameSchema } },
    problems: [PROBLEMS.not_allowed, GAME_PROBLEMS.game_full, GAME_PROBLEMS.game_not_waiting],
  },
  async (request) => {
    const {
      services,
      caller: { account },
      game,
      idempotencyKey,
      body,
    } = request;
    const { inviteCode, entropy = "" } = body;
    const applying = applyCommand(services, game, {
      key: requestKey(account.id, idempotencyKey, ["join", inviteCode, entropy]),
      async command(newest) {
        requireAdmission(newest, account.id, inviteCode);
        await guardJoin(services, account.id, newest.state);
        return joinCommand(await sitterIn(services, newest, account), entropy);
      },
      charges: joinCharges(game.state, account.id),
    });
    return gameAnswer(request, applying);
  },
);

const leaveGame = gameOperation(
  {
    ...POST,
    id: "leaveGame",
    path: "/v1/games/{id}/leave",
    summary: "Leave a waiting game",
    description:
      "Frees your seat, or declines your invitation. When the creator leaves, the game is cancelled.",
    body: emptyBody,
    responses: { 204: { description: "You have left." } },
    problems: [GAME_PROBLEMS.not_seated, GAME_PROBLEMS.game_not_waiting],
  },
  async ({ services, caller: { account }, game, idempotencyKey }) => {
    const outcome = await applyCommand(services, game, {
      key: requestKey(account.id, idempotencyKey, ["leave"]),
      command: (newest) =>
        declineCommand(newest.state, account.id) ?? {
          type: "leave",
          seat: requireSeat(newest, account.id),
        },
    });
    return { status: 204, headers: repeatHeaders(outcome) };
  },
);

const rematchGame = gameOperation(
  {
    ...POST,
    id: "rematchGame",
    path: "/v1/games/{id}/rematch",
    summary: "Ask for a rematch",
    description:
      "A finished game has one rematch at a time, with the same settings. The first to ask takes seat 0, and the others are invited. Once it is finished or cancelled, the next to ask makes a new one. It is never in the lobby. A stranger needs its invite code. It has no organizer, name or metadata.",
    body: rematching,
    responses: {
      200: { description: "You have taken your seat in the rematch.", body: gameSchema },
      201: { description: "The rematch, newly made.", body: gameSchema, headers: ["Location"] },
    },
    problems: [
      GAME_PROBLEMS.not_seated,
      PROBLEMS.not_allowed,
      GAME_PROBLEMS.game_not_finished,
      GAME_PROBLEMS.game_not_waiting,
      GAME_PROBLEMS.game_full,
    ],
  },
  async (request) => {
    const { caller, game, idempotencyKey, body } = request;
    const applying = rematch(request, game, caller.account, body.entropy ?? "", idempotencyKey);
    const created = (await applying).events[0]?.type === "gameCreated";
    return (created ? createdAnswer : gameAnswer)(request, applying);
  },
);

export const seatingOperations: readonly Operation[] = [
  createGame,
  joinGame,
  leaveGame,
  rematchGame,
];
