import { useEffect, useMemo, useState } from "preact/hooks";
import { type Game, type GameUpdate, isOver, type MatchemError } from "../../../sdk/index.ts";
import { isCurrent } from "../../../sdk/live/catch-up.ts";
import { extend, type Timeline, withNamesOf } from "../../../viewer/timeline.ts";
import { watchCode } from "../../browser/address.ts";
import { visible } from "../../browser/presence.ts";
import { comebacks, reachable } from "../../live/connection.ts";
import { SILENCE_MS, streaming, useLineTest } from "../../live/stream.ts";
import { ownClient } from "../../session/session.ts";
import { failedWith } from "../../widgets/failure.ts";
import { isHidden } from "../waiting/no-access.tsx";

export interface Feed {
  /** Empty until it has caught up with the game once. */
  readonly timeline: Timeline;
  /**
   * The last fetched game, for what events don't carry, such as extra time. It may trail the
   * timeline.
   */
  readonly game: Game;
  /** Why the game can't be followed, or null. A lost connection is the monitor's to tell. */
  readonly error: unknown;
  /** Takes what came with an answer. Without it, or where it leaves a gap, asks the server. */
  take(update?: GameUpdate): void;
}

const REFUSED_PAUSE_MS = 15_000;
const RECURS_WITHIN_MS = 2000;
const SHORT_CLOCK_SECONDS = 3600;

/** Follows a game through the SDK, while the tab is in sight and the server in reach. */
export function useFeed(first: Game): Feed {
  const { id, turnTimeoutSeconds } = first;
  const viewer = first.you?.seat ?? null;
  const [known, setKnown] = useState<Pick<Feed, "timeline" | "game">>({
    timeline: [],
    game: first,
  });
  const [error, setError] = useState<unknown>(null);
  const [restarts, setRestarts] = useState(0);
  const restart = (): void => setRestarts((count) => count + 1);
  const client = ownClient.value;
  const following = visible.value && reachable.value;

  function receive({ events, game }: GameUpdate): void {
    setKnown((before) => ({
      timeline: extend(before.timeline, events, viewer),
      // An answer and a frame can overtake each other.
      game: isCurrent(game, before.game) ? game : before.game,
    }));
  }

  async function follow(signal: AbortSignal): Promise<void> {
    let recovery: ReturnType<typeof setTimeout> | undefined;
    // The follower doesn't report a success that brings no news, so a fault lapses unless it recurs.
    function onRetry(fault: MatchemError, delayMs: number): void {
      if (fault.code === "network_error") return;
      setError(fault);
      clearTimeout(recovery);
      recovery = setTimeout(() => setError(null), delayMs + RECURS_WITHIN_MS);
    }
    const options = {
      after: known.timeline.length,
      revision: known.game.revision,
      watchCode: watchCode(),
      signal,
      onRetry,
    };
    setError(null);
    try {
      for await (const update of client.followGame(id, options)) receive(update);
    } catch (fault) {
      clearTimeout(recovery);
      if (signal.aborted) return;
      // An older backup was restored, so the mat shows a position that no longer exists.
      if (failedWith(fault, "version_conflict")) return location.reload();
      setError(fault);
      if (!isHidden(fault)) setTimeout(() => signal.aborted || restart(), REFUSED_PAUSE_MS);
    }
  }

  useEffect(() => {
    const newest = known.timeline.at(-1);
    if (!following || (newest && isOver(newest.state))) return;
    const stop = new AbortController();
    void follow(stop.signal);
    return () => stop.abort();
  }, [client, following, restarts, comebacks.value]);

  const short = !isOver(known.game) && (turnTimeoutSeconds ?? Infinity) <= SHORT_CLOCK_SECONDS;
  useLineTest(short ? SILENCE_MS.shortClock : SILENCE_MS.usual);

  function take(update?: GameUpdate): void {
    const joins = update && (update.events[0]?.seq ?? Infinity) <= known.timeline.length + 1;
    if (joins) receive(update);
    if (!joins || !streaming.value) restart();
  }

  const timeline = useMemo(() => withNamesOf(known.game, known.timeline), [known]);
  return { game: known.game, timeline, error, take };
}
