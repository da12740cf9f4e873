import type { GameState } from "../../../../engine/index.ts";
import { seatOf } from "../../../../engine/index.ts";
import { keyReused } from "../../../platform/http/idempotency-key.ts";
import { digest } from "../../../platform/ids.ts";

/** A request's idempotency key. Its parts are short digests: snapshots carry them, and size is cost. */
export interface RequestKey {
  /** The player's id, and for a key that is scoped to something other than this game, a suffix. */
  readonly owner: string;
  readonly key: string;
  readonly request: string;
  /** What its answer depends on that the log doesn't show, such as the number of a watch link. */
  readonly result?: number | undefined;
}

/** What an accepted request did: the events from `first` to `last`. With none, `first` is past `last`. */
export interface Receipt {
  readonly first: number;
  readonly last: number;
  readonly result?: number | undefined;
}

type Entry = readonly [key: string, request: string, first: number, last: number, result?: number];

/** By owner, oldest first, in both the owners and their entries. */
export type Receipts = Readonly<Record<string, readonly Entry[]>>;

export const KEYS_KEPT = 16;
const FORMER_OWNERS_KEPT = 16;

/** `request` is the route and its parsed body, so two spellings of one request are the same. */
export function requestKey(owner: string, key: string | null, request: unknown): RequestKey | null {
  if (key === null) return null;
  return { owner, key: digest(key, 10), request: digest(JSON.stringify(request), 6) };
}

/** What the key's first use did. Throws where that was another request. */
export function findReceipt(
  receipts: Receipts,
  { owner, key, request }: RequestKey,
): Receipt | null {
  const entry = receipts[owner]?.find(([known]) => known === key);
  if (!entry) return null;
  const [, firstRequest, first, last, result] = entry;
  if (firstRequest === request) return { first, last, result };
  throw keyReused();
}

export function withReceipt(
  receipts: Receipts,
  { owner, key, request, result }: RequestKey,
  { first, last }: Receipt,
  state: GameState,
): Receipts {
  const { [owner]: earlier = [], ...others } = receipts;
  const entry: Entry =
    result === undefined ? [key, request, first, last] : [key, request, first, last, result];
  const next: Record<string, readonly Entry[]> = {
    ...others,
    [owner]: [...earlier, entry].slice(-KEYS_KEPT),
  };
  // Any number of people can pass through a public game's seats while it waits.
  const former = Object.keys(next).filter(
    (name) => seatOf(state, name.split("/")[0] ?? "") === null,
  );
  for (const name of former.slice(0, -FORMER_OWNERS_KEPT)) delete next[name];
  return next;
}
