import type { Feature } from "../../feature.ts";
import type { Item, Key } from "../table/table.ts";
import { SECOND } from "../time.ts";
import type { ItemKind } from "./item-kind.ts";
import type { Services } from "./services.ts";

/** A job with many pages leaves the rest to its next run after this long, so that it fits any invocation. */
export const RUN_LASTS = 10 * SECOND;

/** What to do with an item of some kind when it falls due. */
export interface JobKind {
  readonly item: ItemKind;
  /** For the log. By default the name of the item's kind. */
  name?(key: Key): string;
  /** For a job that waits on another server. Such jobs are limited by both, and never delay others. */
  outbound?(key: Key): Outbound;
  /** For a job that players are waiting for to the second. Such jobs have runners of their own. */
  isClock?(key: Key): boolean;
  /** It may run twice, and must take the item out of the due index or move it later. A string result is logged. */
  run(services: Services, item: Item): Promise<unknown>;
}

export interface Outbound {
  readonly destination: string;
  readonly owner: string;
}

/** A job is any item in the due index. The table is its only state: timers and queues only wake it. */
export interface DueJob {
  readonly key: Key;
  readonly dueAt: number;
}

export function jobKindOf(features: readonly Feature[], key: Key): JobKind | undefined {
  for (const { jobs } of features) {
    const kind = jobs?.find(({ item }) => item.match(key));
    if (kind) return kind;
  }
  return undefined;
}

export function isClock(features: readonly Feature[], key: Key): boolean {
  return jobKindOf(features, key)?.isClock?.(key) ?? false;
}

export function outboundOf(features: readonly Feature[], key: Key): Outbound | null {
  return jobKindOf(features, key)?.outbound?.(key) ?? null;
}
