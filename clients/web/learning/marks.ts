import type { ComponentChildren } from "preact";
import * as m from "#messages/advice";
import { spoken } from "../game/feed/narration.ts";
import type { Subject } from "../mat/subject.tsx";
import type { Advice, Choice } from "./advice.ts";
import { reasonWords } from "./reason-words.ts";

/** The hard bot differs from the normal one some twenty times a game, which is too many to learn from. */
const MOST_MARKS = 5;

/** The differences that it reckons to matter most, in the order of play. */
export function marksAmong(choices: readonly Choice[]): Choice[] {
  return choices
    .filter(({ advice }) => advice)
    .sort((a, b) => (b.advice?.gain ?? 0) - (a.advice?.gain ?? 0))
    .slice(0, MOST_MARKS)
    .sort((a, b) => a.version - b.version);
}

/** A move that the server made for the player is not told as theirs. */
export function markWords(
  { made, by }: Choice,
  { move, reason }: Advice,
  subject: Subject,
): ComponentChildren {
  const did =
    made.type === "play"
      ? m.playedHere({ ...subject, by, cards: spoken(made.cards) })
      : m.drewHere({ ...subject, by });
  const better =
    move.type === "play" ? m.botWouldPlay({ cards: spoken(move.cards) }) : m.botWouldDraw();
  return [did, ` ${better} ${reasonWords(reason)}`];
}

export function summaryOf(choices: readonly Choice[]): string {
  const count = choices.length;
  if (count === 0) return m.noChoices();
  const differing = choices.filter(({ advice }) => advice).length;
  if (differing === 0) return m.botAgrees({ count });
  const differs = m.botDiffers({ differing, count });
  return differing > MOST_MARKS
    ? `${differs} ${m.onlySomeChoicesMarked({ count: MOST_MARKS })}`
    : differs;
}
