import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import * as m from "#messages/table";
import type { Timeline } from "../../viewer/timeline.ts";
import { useTableKeys } from "../game/play/use-table-keys.ts";
import { messageOf } from "../widgets/failure.ts";
import { loadCode } from "../widgets/lazy.tsx";
import type { Hint } from "./hint.ts";

interface Props {
  readonly timeline: Timeline;
  /** False while the player can't move. The button stays, so that it keeps the focus. */
  readonly active: boolean;
  readonly onHint: (hint: Hint) => void;
}

export function HintButton({ timeline, active, onHint }: Props): VNode {
  const [asking, setAsking] = useState<AbortController | null>(null);
  // A hint is for one position.
  useLayoutEffect(() => () => asking?.abort(), [asking, active, timeline.length]);

  async function askForHint(): Promise<void> {
    if (!active || asking) return;
    const stop = new AbortController();
    setAsking(stop);
    const hint = await loadCode(import("./hint.ts"))
      .then(({ hintFor }) => hintFor(timeline, stop.signal))
      .catch((error) => ({ picks: [], text: messageOf(error) }));
    if (!stop.signal.aborted) onHint(hint);
    setAsking(null);
  }
  useTableKeys(({ key }) => key.toLowerCase() === "h" && askForHint());

  return (
    <button
      type="button"
      class="plain"
      aria-disabled={!active}
      aria-busy={!!asking}
      aria-keyshortcuts="H"
      onClick={askForHint}
    >
      {m.hintButton()}
    </button>
  );
}
