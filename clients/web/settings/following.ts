import { doubled } from "../../sdk/backoff.ts";
import type { AnswerOf } from "../../sdk/index.ts";
import { type Fetched, useQuery } from "../live/use-query.ts";
import { api } from "../session/session.ts";

const POLL = { firstMs: 2000, longestMs: 20_000 };

/** No frame tells of these lists, so they are polled while Settings is in sight. */
const FOLLOWED = {
  refetchInterval: ({ state }: { state: { dataUpdateCount: number } }) =>
    doubled(POLL, Math.max(0, state.dataUpdateCount - 1)),
};

/** One page holds all that a player may have. */
const ALL = { limit: 100 };

export const WEBHOOKS = ["webhooks"];

export function useWebhooks(): Fetched<AnswerOf<"listWebhooks">> {
  return useQuery<AnswerOf<"listWebhooks">>(
    WEBHOOKS,
    (options) => api().listWebhooks(ALL, options),
    FOLLOWED,
  );
}

export function useGrants(): Fetched<AnswerOf<"listGrants">> {
  return useQuery<AnswerOf<"listGrants">>(
    ["grants"],
    (options) => api().listGrants(ALL, options),
    FOLLOWED,
  );
}

/** Its key lies under that of the ways in, so that it is read again with them. */
export function useTokens(): Fetched<AnswerOf<"listTokens">> {
  return useQuery<AnswerOf<"listTokens">>(
    ["ways in", "tokens"],
    (options) => api().listTokens(ALL, options),
    FOLLOWED,
  );
}
