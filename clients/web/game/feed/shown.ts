import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { SeenEvent } from "../../../../engine/index.ts";

/** The events that this browser showed, from the first up to `version`, as a digest. */
export interface Shown {
  readonly version: number;
  readonly digest: string;
}

/**
 * Browsers keep digests for good, so this list must never change. It leaves out names, which are
 * erased with a deleted account, and any field that a later server adds.
 */
const DIGESTED = [
  ...["type", "seat", "player", "id", "entropy", "commitment", "forced"],
  ...["hand", "rounds", "card", "starter", "cards", "count", "total", "winner", "reason"],
];

function digestOf(events: readonly SeenEvent[]): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(events, DIGESTED))));
}

export function startsWithShown(events: readonly SeenEvent[], { version, digest }: Shown): boolean {
  return digestOf(events.slice(0, version)) === digest;
}

/**
 * Extends the digest to all of `events`. Where they contradict it, it stays as it is, as evidence.
 * A game that is first seen after its end gets none, since that would only repeat the record.
 */
export function withShown(
  shown: Shown | undefined,
  events: readonly SeenEvent[],
): Shown | undefined {
  const grows = shown
    ? events.length > shown.version && startsWithShown(events, shown)
    : events.at(-1)?.type !== "gameFinished";
  return grows ? { version: events.length, digest: digestOf(events) } : shown;
}
