import type { Operation } from "../../../platform/contract/operation.ts";
import { matchesTag } from "../../../platform/http/entity-tag.ts";
import { digest } from "../../../platform/ids.ts";
import { invalid } from "../../../platform/problem.ts";
import { ANYONE } from "../../players/auth.ts";
import { rosterOf } from "../../players/roster.ts";
import { isVisible, noSuchGame, requireFinished, requireVisible } from "../access.ts";
import { whyClosed } from "../former-access.ts";
import { gameLog } from "../log/game-log.ts";
import { GAME_PROBLEMS } from "../problems.ts";
import { feedSchema, recordSchema } from "../schemas/events.ts";
import { feedQuery, gameQuery, watchQuery } from "../schemas/requests.ts";
import { gameSchema } from "../schemas/responses.ts";
import { readFeed } from "../views/feed.ts";
import { presentGame, rosterFor } from "../views/present.ts";
import { recordEvents } from "../views/record.ts";
import { gameOperation } from "./game-operation.ts";

// Every token has the scope `read`, and a public game needs no token at all.
const READ = { method: "GET", access: ANYONE } as const;

const getGame = gameOperation(
  {
    ...READ,
    id: "getGame",
    path: "/v1/games/{id}",
    summary: "Get a game",
    description: "As you may see it, now or at a past version. A public game needs no token.",
    query: gameQuery,
    responses: {
      200: { description: "The game.", body: gameSchema, headers: ["ETag"] },
      304: { description: "Nothing has changed since that tag.", headers: ["ETag"] },
    },
  },
  async ({ services, caller, game, query, header, baseUrl }) => {
    const playerId = caller?.account.id ?? null;
    const newest = game.state;
    const inviteCode = newest.status === "waiting" ? query.inviteCode : undefined;
    if (!isVisible(game, playerId, { inviteCode, watchCode: query.watchCode })) {
      const invitation = whyClosed(game, playerId, query.inviteCode);
      throw noSuchGame(invitation ? { invitation } : {});
    }
    const { version = newest.version } = query;
    if (version > newest.version) {
      throw invalid({ pointer: "/version", detail: `Give a version from 1 to ${newest.version}.` });
    }
    const state =
      version === newest.version ? newest : await gameLog(services).stateAt(game.id, version);
    const shown = { ...game, state };
    const roster = await rosterFor(services, { game: shown }, rosterOf(caller?.account));
    const body = presentGame(services, shown, playerId, roster, baseUrl);
    // A name or the end of a vacation changes the answer with no write to the game, so the tag covers all of it.
    const headers = { ETag: `"${version}-${digest(JSON.stringify(body), 10)}"` };
    return matchesTag(header("if-none-match"), headers.ETag)
      ? { status: 304, headers }
      : { status: 200, body, headers };
  },
);

const listEvents = gameOperation(
  {
    ...READ,
    id: "listEvents",
    path: "/v1/games/{id}/events",
    summary: "Follow a game",
    description:
      "The events after `after`. Pause for `pollAfterMs`, then ask again from the last `seq` that you received.",
    query: feedQuery,
    responses: { 200: { description: "The events, perhaps none.", body: feedSchema } },
  },
  async (request) => {
    const { game, caller, query } = request;
    return { status: 200, body: await readFeed(request, game, caller?.account.id ?? null, query) };
  },
);

const getRecord = gameOperation(
  {
    ...READ,
    id: "getRecord",
    path: "/v1/games/{id}/record",
    summary: "Get a finished game's record",
    description:
      "The seed and every event with nothing hidden, to check the shuffles with. On AWS a long one is sent gzipped, whatever `Accept-Encoding` says.",
    query: watchQuery,
    responses: { 200: { description: "The record.", body: recordSchema } },
    problems: [GAME_PROBLEMS.game_not_finished],
  },
  async ({ services, caller, game, query }) => {
    requireVisible(game, caller?.account.id ?? null, query);
    requireFinished(game);
    const events = await recordEvents(services, game);
    return { status: 200, body: { id: game.id, seed: game.secrets.seed, events } };
  },
);

export const readingOperations: readonly Operation[] = [getGame, listEvents, getRecord];
