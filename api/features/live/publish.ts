import pMap from "p-map";
import { seatOf } from "../../../engine/index.ts";
import type { Services } from "../../platform/contract/services.ts";
import { describeError } from "../../platform/logger.ts";
import { baseUrlFor } from "../../platform/settings/settings.ts";
import { hasWatchLink, isVisible, membersOf } from "../games/access.ts";
import type { Committed } from "../games/log/commit.ts";
import { gameLog } from "../games/log/game-log.ts";
import type { Projection } from "../games/projections/projection.ts";
import { presentEvents, presentGame, rosterFor } from "../games/views/present.ts";
import { rosterOf } from "../players/roster.ts";
import { listsLiveToken } from "../players/tokens/app-tokens.ts";
import type { Listener, WatchingStream } from "./directory.ts";
import { encodeFrame } from "./frames.ts";
import type { Stream } from "./sockets.ts";
import { directory, endStream, sendFrame, sendText, tokenEnded } from "./streams.ts";

const SENDS_AT_ONCE = 16;

/** Those whose streams carry the game without a `watch`. */
function carriersOf({ before, after }: Committed): Set<string> {
  return new Set([...(before ? membersOf(before) : []), ...membersOf(after)]);
}

/** Only its members may see a private game with no link to watch and no tournament, so its commits skip the search for watchers. */
async function watchersOf(
  services: Services,
  { gameId, after, watchable, options }: Committed,
): Promise<Listener<WatchingStream>[]> {
  return after.settings.visibility === "public" || watchable || options?.tournament
    ? directory(services).watchers(gameId)
    : [];
}

async function listenersOf(
  services: Services,
  commit: Committed,
): Promise<Listener<WatchingStream>[]> {
  const members = carriersOf(commit);
  const [own, watching] = await Promise.all([
    Promise.all([...members].map(directory(services).recipient)),
    watchersOf(services, commit),
  ]);
  const others = watching.filter(({ account }) => !account || !members.has(account.id));
  return [...own, ...others].filter(({ streams }) => streams.length > 0);
}

/** Sends to each stream whose token still holds, and ends the others. */
export async function sendToAll<Entry extends Stream>(
  services: Services,
  listeners: readonly Listener<Entry>[],
  send: (stream: Entry) => Promise<unknown>,
): Promise<void> {
  const sends = listeners.flatMap(({ account, streams }) =>
    streams.map(
      (stream) => () =>
        listsLiveToken(account, stream.tokenId, services.now())
          ? send(stream)
          : endStream(services, stream, tokenEnded(account)),
    ),
  );
  // One that fails keeps no other stream from its frame.
  await pMap(sends, (next) => next(), { concurrency: SENDS_AT_ONCE, stopOnError: false });
}

async function publish(services: Services, commit: Committed): Promise<void> {
  const listeners = await listenersOf(services, commit);
  const newest = listeners.length > 0 && (await gameLog(services).load(commit.gameId));
  if (!newest) return;
  const game = { ...newest, state: commit.after };
  const change = { game, events: commit.events };
  const roster = await rosterFor(
    services,
    change,
    rosterOf(...listeners.map(({ account }) => account)),
  );
  // All who see the game from the same seat, or from none, at one address get the same text. An organizer's has its invite code.
  const texts = new Map<string, string>();
  const textFor = ({ playerId, baseUrl: cameBy }: Stream): string => {
    const baseUrl = baseUrlFor(services.settings, cameBy);
    const seat =
      playerId === game.state.settings.organizer?.id ? playerId : seatOf(game.state, playerId);
    const viewpoint = `${seat} ${baseUrl}`;
    const text =
      texts.get(viewpoint) ??
      encodeFrame({
        type: "game",
        game: presentGame(services, game, playerId, roster, baseUrl),
        events: presentEvents(change, playerId, roster),
      });
    texts.set(viewpoint, text);
    return text;
  };
  await sendToAll(services, listeners, async (stream) => {
    const { playerId, watchCode } = stream;
    // A commit may arrive late, so access is judged by the game as it stands now.
    if (isVisible(newest, playerId, { watchCode }))
      return sendText(services, stream, textFor(stream));
    await directory(services).unwatch(stream, newest.id);
    return sendFrame(services, stream, { type: "gone", gameId: newest.id });
  });
}

/** Clients make up for a lost frame, so a failure is logged and never makes `react` run again. */
function publishOnce(services: Services, commit: Committed): Promise<void> {
  return publish(services, commit).catch((error: unknown) =>
    services.log({
      kind: "react",
      name: "frames",
      gameId: commit.gameId,
      error: describeError(error),
    }),
  );
}

export const frameProjection: Projection = {
  includesDraws: true,
  apply: publishOnce,
  refresh: (services, game) =>
    publishOnce(services, {
      gameId: game.id,
      before: game.state,
      events: [],
      after: game.state,
      options: game.options,
      watchable: hasWatchLink(game),
    }),
};
