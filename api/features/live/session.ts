import type { Services } from "../../platform/contract/services.ts";
import { perProcess } from "../../platform/contract/services.ts";
import { problemOf } from "../../platform/http/respond.ts";
import { Buckets } from "../../platform/limits/buckets.ts";
import { describeError } from "../../platform/logger.ts";
import { PROBLEMS, Problem } from "../../platform/problem.ts";
import { baseUrlFor } from "../../platform/settings/settings.ts";
import { iso } from "../../platform/time.ts";
import { noSuchGame, requireVisible } from "../games/access.ts";
import type { Game } from "../games/log/commit.ts";
import { gameLog } from "../games/log/game-log.ts";
import { presentGame, rosterFor } from "../games/views/present.ts";
import { listsLiveToken } from "../players/tokens/app-tokens.ts";
import type { Listener } from "./directory.ts";
import type { ClientFrame, ServerFrame } from "./frames.ts";
import { parseFrame, problemFrame } from "./frames.ts";
import { FRAME_RATE, MAX_STREAMS } from "./limits.ts";
import type { Stream } from "./sockets.ts";
import { directory, endStream, sendFrame, tokenEnded } from "./streams.ts";

const frameBuckets = perProcess(() => new Buckets(FRAME_RATE));

/** Counts a frame as it arrives. Past the rate, it answers the reason to end the stream with. */
export function countFrame(services: Services, socketId: string): Problem | null {
  if (frameBuckets(services).tryTake(socketId, services.now())) return null;
  return new Problem(
    PROBLEMS.rate_limited,
    `A stream may send ${FRAME_RATE.perSecond} frames a second.`,
  );
}

/** Answers one frame from a client. What goes wrong with it becomes a `problem` frame. */
export async function receiveFrame(
  services: Services,
  stream: Stream,
  text: string,
): Promise<void> {
  let frame: ClientFrame | null = null;
  try {
    frame = parseFrame(text);
    if (!frame) return;
    const { account } = await register(services, stream);
    if (!listsLiveToken(account, stream.tokenId, services.now()))
      return await endStream(services, stream, tokenEnded(account));
    const reply = await replyTo(services, stream, frame);
    if (reply) await sendFrame(services, stream, reply);
  } catch (error) {
    const problem = problemOf(error);
    if (problem !== error)
      services.log({
        kind: "server",
        name: "frame",
        playerId: stream.playerId,
        error: describeError(error),
      });
    // A stream that isn't in the directory would stay silent for ever.
    if (frame?.type === "hello") return endStream(services, stream, problem);
    await sendFrame(
      services,
      stream,
      problemFrame(problem, frame && "gameId" in frame ? frame.gameId : undefined),
    );
  }
}

/**
 * A stream enters the directory at its first frame, since the gateway takes a post for a closed
 * socket until then. That need not be `hello`: on AWS, a later frame can overtake it.
 */
async function register(services: Services, stream: Stream): Promise<Listener> {
  const { add, listener } = directory(services);
  const known = await listener(stream.playerId);
  // A socket may outlast its player's deletion, and nothing would then delete what it stores.
  if (!known.account || known.streams.some(({ id }) => id === stream.id)) return known;
  await add(stream);
  const found = await listener(stream.playerId);
  const others = found.streams
    .filter(({ id }) => id !== stream.id)
    .sort((a, b) => a.openedAt - b.openedAt);
  for (const oldest of others.slice(0, 1 - MAX_STREAMS)) {
    const detail = `A player may have ${MAX_STREAMS} streams. Another was opened, and this was the oldest.`;
    await endStream(services, oldest, new Problem(PROBLEMS.limit_reached, detail));
  }
  return found;
}

async function replyTo(
  services: Services,
  stream: Stream,
  frame: ClientFrame,
): Promise<ServerFrame | null> {
  switch (frame.type) {
    case "hello":
      return { type: "ready", time: iso(services.now()) };
    case "ping":
      return { type: "pong" };
    case "watch": {
      await loadVisible(services, stream, frame);
      await directory(services).watch(stream, frame.gameId, frame.watchCode ?? null);
      // Read again, so that no commit falls between this frame and the watch.
      const game = await loadVisible(services, stream, frame);
      const roster = await rosterFor(services, { game });
      return {
        type: "game",
        game: presentGame(
          services,
          game,
          stream.playerId,
          roster,
          baseUrlFor(services.settings, stream.baseUrl),
        ),
        events: [],
      };
    }
    case "unwatch":
      await directory(services).unwatch(stream, frame.gameId);
      return null;
  }
}

async function loadVisible(
  services: Services,
  { playerId }: Stream,
  { gameId, watchCode }: Extract<ClientFrame, { type: "watch" }>,
): Promise<Game> {
  const game = await gameLog(services).load(gameId);
  if (!game) throw noSuchGame();
  requireVisible(game, playerId, { watchCode: watchCode ?? undefined });
  return game;
}
