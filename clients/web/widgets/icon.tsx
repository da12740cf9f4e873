import type { VNode } from "preact";

const PATHS = {
  close: "M6 6l12 12M18 6 6 18",
  back: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  first: "M6 5v14M18 5l-7 7 7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  play: "M8 5v14l11-7z",
  pause: "M9 5v14M15 5v14",
  check: "m5 13 5 5 9-11",
  plus: "M12 6v12M6 12h12",
  question: "M9 9a3 3 0 1 1 4.6 2.5c-1 .7-1.6 1.2-1.6 2.5m0 4v.1",
  talk: "M6 5h12a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-7l-4 4v-4H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2z",
  bot: "M7 8h10a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zm5 0V4M9.5 13v1m5-1v1",
} as const;

export type IconName = keyof typeof PATHS;

/** They turn round in a language that runs right to left. */
const POINTING: readonly IconName[] = ["back", "next", "first", "last"];

export function Icon({ name }: { readonly name: IconName }): VNode {
  return (
    <svg
      class={POINTING.includes(name) ? "glyph points" : "glyph"}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
