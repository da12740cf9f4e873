import { operation } from "../../platform/http/operation.ts";
import { PROBLEMS } from "../../platform/problem.ts";
import { gameSchema } from "../games/schemas/responses.ts";
import { gameAnswer } from "../games/views/answers.ts";
import { withScope } from "../players/auth.ts";
import { findSeat } from "./find-seat.ts";
import { quickRequest } from "./terms.ts";

export const quickGame = operation(
  {
    id: "quickGame",
    method: "POST",
    path: "/v1/games/quick",
    summary: "Play someone",
    description:
      "Seats you at the longest-waiting table that this operation opened for the same terms, or opens a public one. Asking again while you wait gives the same table. It never seats you with someone whom you have blocked, or who has blocked you. With a clock of under a day, a table waits as long as one turn, and 10 minutes at least. Otherwise it waits 7 days. Two who ask at the same instant end up together. In a crowd, a request may get a 503 to retry. If the player who opened the table leaves, it is cancelled, and the others ask again.",
    access: withScope("play"),
    idempotent: true,
    body: quickRequest,
    responses: { 200: { description: "The game, with you in it.", body: gameSchema } },
    problems: [PROBLEMS.limit_reached],
  },
  (request) => {
    const { caller, body, idempotencyKey } = request;
    return gameAnswer(request, findSeat(request.services, caller.account, body, idempotencyKey));
  },
);
