import {
  InfiniteQueryObserver,
  type QueryKey,
  QueryObserver,
  type QueryObserverOptions,
  type QueryState,
} from "@tanstack/query-core";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { doubled } from "../../sdk/backoff.ts";
import type { Page, RequestOptions } from "../../sdk/index.ts";
import { failedWith } from "../widgets/failure.ts";
import { queries, refresh } from "./queries.ts";

export interface Fetched<Data> {
  /** The last that was read. It is kept when a later read fails. */
  readonly data: Data | undefined;
  /** Why the latest attempt failed, or null. */
  readonly error: Error | null;
  /** Whether a read has ended, well or for good, since the component was first shown. */
  readonly settled: boolean;
  refresh(): void;
}

function useSubscription(observer: { subscribe(listener: () => void): () => void }): void {
  const [, setRenders] = useState(0);
  useLayoutEffect(() => observer.subscribe(() => setRenders((count) => count + 1)), [observer]);
}

/** Reads through the cache: now, after a passing failure, and on each comeback. */
export function useQuery<Data>(
  queryKey: QueryKey,
  load: (options: RequestOptions) => Promise<Data>,
  settings?: Omit<QueryObserverOptions<Data>, "queryKey" | "queryFn">,
): Fetched<Data> {
  const options = queries.defaultQueryOptions<Data>({
    ...settings,
    queryKey,
    queryFn: ({ signal }) => load({ signal, retries: 0 }),
  });
  const [observer] = useState(() => new QueryObserver(queries, options));
  useSubscription(observer);
  useLayoutEffect(() => observer.setOptions(options));
  const { data, error, failureReason, isFetchedAfterMount } = observer.getOptimisticResult(options);
  return {
    data,
    error: error ?? failureReason,
    settled: isFetchedAfterMount,
    refresh: () => void refresh(queryKey),
  };
}

const POLL = { firstMs: 1500, longestMs: 60_000 };

/** A `refetchInterval` that starts short, since lists trail a write by a moment, and then grows. */
export function pollWhile<Data>(
  isChanging: (data: Data) => boolean,
): (query: { state: QueryState<Data> }) => number | false {
  return ({ state: { data, dataUpdateCount, error } }) =>
    data !== undefined &&
    !failedWith(error, "not_found") &&
    isChanging(data) &&
    doubled(POLL, dataUpdateCount - 1);
}

export interface Pages<Item> {
  /** Null until the first answer. */
  readonly items: readonly Item[] | null;
  readonly error: Error | null;
  /** Null at the end of the list. */
  readonly showMore: (() => Promise<unknown>) | null;
}

/** A list's first page, and the next on request. */
export function usePages<Item>(
  queryKey: QueryKey,
  load: (query: { cursor?: string }, options: RequestOptions) => Promise<Page<Item>>,
): Pages<Item> {
  const observer = useMemo(
    () =>
      new InfiniteQueryObserver(queries, {
        queryKey,
        queryFn: ({ pageParam, signal }): Promise<Page<Item>> =>
          load(pageParam ? { cursor: pageParam } : {}, { signal, retries: 0 }),
        initialPageParam: "",
        getNextPageParam: ({ nextCursor }: Page<Item>) => nextCursor,
      }),
    [...queryKey],
  );
  useSubscription(observer);
  const { data, error, failureReason, hasNextPage } = observer.getCurrentResult();
  return {
    items: data?.pages.flatMap(({ items }) => items) ?? null,
    error: error ?? failureReason,
    showMore: hasNextPage ? () => observer.fetchNextPage() : null,
  };
}
