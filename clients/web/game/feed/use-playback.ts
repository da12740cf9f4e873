import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Timeline } from "../../../viewer/timeline.ts";
import { visible } from "../../browser/presence.ts";
import { dwellMs } from "./pace.ts";

export interface Playback {
  /** The version on the mat, which trails the game's while moves are being shown. */
  readonly version: number;
  /** Whether that version's event has only just been shown. */
  readonly fresh: boolean;
  skip(): void;
}

const FIRST_PAUSE_MS = 500;

/** Shows new events one at a time, and none while nobody is looking. */
export function usePlayback(timeline: Timeline, opening: () => number): Playback {
  const [{ version, fresh, holdMs }, setShown] = useState(() => ({
    version: opening(),
    fresh: false,
    holdMs: FIRST_PAUSE_MS,
  }));
  const inSight = visible.value;
  const next = timeline[version]?.event;

  useEffect(() => {
    if (holdMs === 0 || !inSight) return;
    const release = (): void => setShown((shown) => ({ ...shown, fresh: false, holdMs: 0 }));
    const timer = setTimeout(release, holdMs);
    return () => clearTimeout(timer);
  }, [version, holdMs, inSight]);

  useLayoutEffect(() => {
    if (!next || holdMs > 0 || !inSight) return;
    setShown({ version: next.seq, fresh: true, holdMs: dwellMs(next) });
  }, [next, holdMs, inSight]);

  const skip = (): void => setShown({ version: timeline.length, fresh: false, holdMs: 0 });
  return { version, fresh, skip };
}
