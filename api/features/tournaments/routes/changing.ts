import type { Operation, RequestContext } from "../../../platform/contract/operation.ts";
import { emptyBody } from "../../../platform/http/fields.ts";
import { repeatHeaders } from "../../../platform/http/idempotency-key.ts";
import type { AnswerTo } from "../../../platform/http/operation.ts";
import { operation } from "../../../platform/http/operation.ts";
import { PROBLEMS, Problem } from "../../../platform/problem.ts";
import { blockedBy } from "../../blocks/blocks.ts";
import { requestKey } from "../../games/log/receipts.ts";
import type { Caller } from "../../players/auth.ts";
import { withScope } from "../../players/auth.ts";
import { holdsCode, requireOrganizer, requireTournament, requireVisible } from "../access.ts";
import { createTournament } from "../create.ts";
import { TOURNAMENT_QUOTAS } from "../limits.ts";
import type { Change, Recorded } from "../log/record.ts";
import { withPlace } from "../places.ts";
import { presentTournament } from "../present.ts";
import { TOURNAMENT_PROBLEMS } from "../problems.ts";
import { startCommand } from "../running/entrants.ts";
import { changeTournament } from "../running/follow.ts";
import { entering, newTournament } from "../schemas/requests.ts";
import { tournamentSchema } from "../schemas/responses.ts";

const access = withScope("play");
const POST = { method: "POST", access, idempotent: true } as const;
const responses = { 200: { description: "The tournament.", body: tournamentSchema } } as const;

interface Request extends RequestContext {
  readonly caller: Caller;
  readonly idempotencyKey: string | null;
}

/** `asked` tells this request from any other that uses its key. */
async function change(request: Request, asked: unknown, wanted: Change): Promise<Recorded> {
  const { services, caller, param, idempotencyKey } = request;
  const key = requestKey(caller.account.id, idempotencyKey, asked);
  return changeTournament(services, await requireTournament(services, param("id")), {
    ...wanted,
    key,
  });
}

/** It is read again, so that it has the games that the change has begun. */
async function answer(request: Request, recorded: Recorded): Promise<AnswerTo<typeof responses>> {
  const newest = await requireTournament(request.services, recorded.tournament.id);
  const body = await presentTournament(request, newest);
  return { status: 200, body, headers: repeatHeaders(recorded) };
}

const create = operation(
  {
    ...POST,
    id: "createTournament",
    path: "/v1/tournaments",
    summary: "Create a tournament",
    description: "You organize it. To play in it too, enter it.",
    body: newTournament,
    responses: {
      201: { description: "The new tournament.", body: tournamentSchema, headers: ["Location"] },
    },
    problems: [PROBLEMS.limit_reached],
  },
  async (request) => {
    const { services, caller, body, idempotencyKey } = request;
    const created = await createTournament(services, caller.account, body, idempotencyKey);
    return {
      status: 201,
      body: await presentTournament(request, created.tournament),
      headers: { ...repeatHeaders(created), Location: `/v1/tournaments/${created.tournament.id}` },
    };
  },
);

const join = operation(
  {
    ...POST,
    id: "joinTournament",
    path: "/v1/tournaments/{id}/join",
    summary: "Enter a tournament",
    description:
      "You agree to be seated, so your games will begin by themselves. If you are in already, nothing changes.",
    body: entering,
    responses,
    problems: [
      PROBLEMS.not_allowed,
      PROBLEMS.limit_reached,
      TOURNAMENT_PROBLEMS.tournament_full,
      TOURNAMENT_PROBLEMS.tournament_not_waiting,
    ],
  },
  async (request) => {
    const { services, caller, body } = request;
    const player = caller.account.id;
    const entry = (claim: () => Promise<void>): Change => ({
      async command({ state }) {
        if (!holdsCode(state, body.inviteCode)) requireVisible(state, player);
        if (
          state.status === "waiting" &&
          player !== state.organizer &&
          !state.entrants.includes(player)
        ) {
          // A refusal never says who has blocked whom.
          if ((await blockedBy(services, state.organizer)).has(player))
            throw new Problem(
              PROBLEMS.not_allowed,
              "You can't enter this tournament. Choose another.",
            );
          await claim();
        }
        return { type: "enter", player };
      },
      charges: [{ quota: TOURNAMENT_QUOTAS.entries, subject: player }],
    });
    const recorded = await withPlace(services, player, request.param("id"), (claim) =>
      change(request, ["join", body.inviteCode], entry(claim)),
    );
    // A repeat must not show a private tournament to someone who has left it since.
    if (recorded.repeated) requireVisible(recorded.tournament.state, player, body.inviteCode);
    return answer(request, recorded);
  },
);

const leave = operation(
  {
    ...POST,
    id: "leaveTournament",
    path: "/v1/tournaments/{id}/leave",
    summary: "Withdraw from a tournament",
    description:
      "Before the start, you may enter again. After it, you lose your open and later games. If you aren't in it, nothing changes.",
    body: emptyBody,
    responses: { 204: { description: "You are out." } },
    problems: [TOURNAMENT_PROBLEMS.tournament_over],
  },
  async (request) => {
    const player = request.caller.account.id;
    const recorded = await change(request, ["leave"], {
      command({ state }) {
        requireVisible(state, player);
        return { type: "withdraw", player, reason: "left" };
      },
    });
    return { status: 204, headers: repeatHeaders(recorded) };
  },
);

const start = operation(
  {
    ...POST,
    id: "startTournament",
    path: "/v1/tournaments/{id}/start",
    summary: "Start a tournament",
    description: "For its organizer. It seeds the entrants, and begins the first games.",
    body: emptyBody,
    responses,
    problems: [
      PROBLEMS.not_allowed,
      TOURNAMENT_PROBLEMS.tournament_not_waiting,
      TOURNAMENT_PROBLEMS.too_few_entrants,
    ],
  },
  async (request) => {
    const recorded = await change(request, ["start"], {
      command({ state }) {
        requireOrganizer(state, request.caller.account.id);
        return startCommand(request.services, state, false);
      },
    });
    return answer(request, recorded);
  },
);

const cancel = operation(
  {
    ...POST,
    id: "cancelTournament",
    path: "/v1/tournaments/{id}/cancel",
    summary: "Cancel a tournament",
    description:
      "For its organizer. Its open games are called off, but a rated one in which both have moved plays on, for ratings alone.",
    body: emptyBody,
    responses,
    problems: [PROBLEMS.not_allowed, TOURNAMENT_PROBLEMS.tournament_over],
  },
  async (request) => {
    const recorded = await change(request, ["cancel"], {
      command({ state }) {
        requireOrganizer(state, request.caller.account.id);
        return { type: "cancel", reason: "organizer" };
      },
    });
    return answer(request, recorded);
  },
);

const removeEntrant = operation(
  {
    id: "removeEntrant",
    method: "DELETE",
    path: "/v1/tournaments/{id}/entrants/{playerId}",
    summary: "Remove an entrant",
    description:
      "For the organizer. The entrant can't come back, and loses their open and later games. An organizer who has entered removes nobody after the start. If the player isn't in it, nothing changes.",
    access,
    responses: { 204: { description: "They are out." } },
    problems: [PROBLEMS.not_allowed, TOURNAMENT_PROBLEMS.tournament_over],
  },
  async (request) => {
    const player = request.param("playerId");
    await change(request, ["remove", player], {
      command({ state }) {
        requireOrganizer(state, request.caller.account.id);
        // An organizer who takes themselves out has only left.
        return {
          type: "withdraw",
          player,
          reason: player === state.organizer ? "left" : "removed",
        };
      },
    });
    return { status: 204 };
  },
);

export const tournamentOperations: readonly Operation[] = [
  create,
  join,
  leave,
  start,
  cancel,
  removeEntrant,
];
