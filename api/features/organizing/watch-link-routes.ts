import type { Operation } from "../../platform/contract/operation.ts";
import { emptyBody } from "../../platform/http/fields.ts";
import { repeatHeaders } from "../../platform/http/idempotency-key.ts";
import { HOLDS_SECRET } from "../../platform/http/operation.ts";
import { PROBLEMS } from "../../platform/problem.ts";
import { gameOperation } from "../games/routes/game-operation.ts";
import { withScope } from "../players/auth.ts";
import { closeWatchLink, openWatchLink, watchLinkSchema } from "./watch-link.ts";

const ROUTE = {
  path: "/v1/games/{id}/watch-link",
  access: withScope("play"),
  problems: [PROBLEMS.not_allowed],
} as const;

const createWatchLink = gameOperation(
  {
    ...ROUTE,
    id: "createWatchLink",
    method: "POST",
    summary: "Make a link to watch",
    description:
      "For the host. Whoever has it sees the game as if it were public, and gets no seat. While a link works, asking again gives the same one.",
    idempotent: true,
    body: emptyBody,
    responses: { 201: { description: "The link.", body: watchLinkSchema } },
  },
  async ({ services, game, caller, idempotencyKey, baseUrl }) => {
    const { link, outcome } = await openWatchLink(
      services,
      game,
      caller.account.id,
      idempotencyKey,
      baseUrl,
    );
    return { status: 201, body: link, headers: { ...HOLDS_SECRET, ...repeatHeaders(outcome) } };
  },
);

const deleteWatchLink = gameOperation(
  {
    ...ROUTE,
    id: "deleteWatchLink",
    method: "DELETE",
    summary: "End the link to watch",
    description:
      "For the host. Those who are watching by it lose sight of the game, and the next link is a new one.",
    responses: { 204: { description: "No link works." } },
  },
  async ({ services, game, caller }) => {
    await closeWatchLink(services, game, caller.account.id);
    return { status: 204 };
  },
);

export const watchLinkOperations: readonly Operation[] = [createWatchLink, deleteWatchLink];
