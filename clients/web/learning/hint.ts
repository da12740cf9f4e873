import * as m from "#messages/advice";
import type { Card } from "../../viewer/engine.ts";
import type { Timeline } from "../../viewer/timeline.ts";
import { spoken } from "../game/feed/narration.ts";
import type { Picks } from "../game/play/picking.ts";
import { ask } from "./ask.ts";
import { reasonWords } from "./reason-words.ts";

export interface Hint {
  readonly picks: Picks;
  readonly text: string;
}

function picksOf(wanted: readonly Card[], held: readonly Card[]): Picks {
  const picks: number[] = [];
  for (const card of wanted)
    picks.push(held.findIndex((other, index) => other === card && !picks.includes(index)));
  return picks;
}

/** For the newest position, in which it must be the viewer's turn. */
export async function hintFor(timeline: Timeline, signal: AbortSignal): Promise<Hint> {
  const state = timeline.at(-1)?.state;
  const held = state?.turn && state.seats[state.turn.seat]?.cards;
  if (!state || !held) throw new RangeError("No turn is running.");
  const deal = timeline.findLastIndex(({ event }) => event.type === "handDealt");
  const events = timeline.slice(deal).map(({ event }) => event);
  const { move, reason } = await ask({ state, events }, signal);
  return move.type === "draw"
    ? { picks: [], text: `${m.hintDraw()} ${reasonWords(reason)}` }
    : {
        picks: picksOf(move.cards, held),
        text: `${m.hintPlay({ cards: spoken(move.cards) })} ${reasonWords(reason)}`,
      };
}
