import { LIST_LAG_MS } from "../live/pauses.ts";
import { queries, refresh } from "../live/queries.ts";
import { onFrame } from "../live/stream.ts";

export const LISTS = "tournaments";

let later: ReturnType<typeof setTimeout> | undefined;

/** A list that is shown is read once it has had time to catch up, and any other when it is next shown. */
export function readListsSoon(): void {
  void queries.invalidateQueries({ queryKey: [LISTS], refetchType: "none" });
  clearTimeout(later);
  later = setTimeout(() => refresh([LISTS]), LIST_LAG_MS);
}

onFrame(({ type }) => type === "tournament" && readListsSoon());
