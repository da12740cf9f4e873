import type { Answer } from "../../../platform/contract/operation.ts";
import type { Services } from "../../../platform/contract/services.ts";
import { repeatHeaders } from "../../../platform/http/idempotency-key.ts";
import type { Infer } from "../../../platform/http/schema.ts";
import type { Caller } from "../../players/auth.ts";
import { rosterOf } from "../../players/roster.ts";
import type { Outcome } from "../commands/apply-command.ts";
import type { Game } from "../log/commit.ts";
import type { gameAndEvents } from "../schemas/events.ts";
import type { GameView } from "./present.ts";
import { presentEvents, presentGame, rosterFor } from "./present.ts";

interface Success<Status, Body> extends Answer {
  readonly status: Status & number;
  readonly body: Body;
}

interface PlayersRequest {
  readonly services: Services;
  readonly caller: Caller;
  readonly baseUrl: string;
  /** The game as the request found it. */
  readonly game?: Game;
}

/** The names are read while the commit is written, so that they cost a move no round trip. */
export async function eventsAnswer(
  { services, caller: { account }, game, baseUrl }: PlayersRequest,
  applying: Promise<Outcome>,
): Promise<Success<200, Infer<typeof gameAndEvents>>> {
  const own = rosterOf(account);
  // Where this read fails, the one below tries again.
  const reading = game && rosterFor(services, { game }, own).catch(() => own);
  const outcome = await applying;
  const roster = await rosterFor(services, outcome, (await reading) ?? own);
  const body = {
    game: presentGame(services, outcome.game, account.id, roster, baseUrl),
    events: presentEvents(outcome, account.id, roster),
  };
  return { status: 200, body, headers: repeatHeaders(outcome) };
}

export async function gameAnswer(
  request: PlayersRequest,
  applying: Promise<Outcome>,
): Promise<Success<200, GameView>> {
  const answer = await eventsAnswer(request, applying);
  return { ...answer, body: answer.body.game };
}

export async function createdAnswer(
  request: PlayersRequest,
  applying: Promise<Outcome>,
): Promise<Success<201, GameView>> {
  const { body, headers } = await gameAnswer(request, applying);
  return { status: 201, body, headers: { ...headers, Location: `/v1/games/${body.id}` } };
}
