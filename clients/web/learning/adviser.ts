// A web worker, built as a script of its own. It answers one question, off the page's thread.

import type { GameEvent, GameState, SeenEvent } from "../../../engine/index.ts";
import { choicesOf, hintIn } from "./advice.ts";

export interface HintQuestion {
  readonly state: GameState;
  readonly events: readonly SeenEvent[];
}

export interface ReviewQuestion {
  readonly record: readonly GameEvent[];
  readonly playerId: string;
}

addEventListener("message", ({ data }: MessageEvent<HintQuestion | ReviewQuestion>) => {
  postMessage(
    "record" in data ? [...choicesOf(data.record, data.playerId)] : hintIn(data.state, data.events),
  );
});
