import type { VNode } from "preact";
import * as m from "#messages/tournamentLinks";
import { navigate } from "../browser/address.ts";
import { LIST_LAG_MS } from "../live/pauses.ts";
import { KEPT } from "../live/queries.ts";
import { streaming } from "../live/stream.ts";
import { useQuery } from "../live/use-query.ts";
import { api } from "../session/session.ts";
import { lazyPart } from "../widgets/lazy.tsx";
import { LISTS } from "./lists.ts";

const TournamentList = lazyPart(() => import("./list.tsx").then((code) => code.TournamentList));

/** Those that aren't over come first. The rest are at `/tournaments`. */
const MOST_ON_HOME = 5;
/** In case a frame was lost. */
const RECHECK_MS = 300_000;

/** Home's section. Most players have none, and so never load its code. */
export function YourTournaments(): VNode | null {
  const { data } = useQuery(
    [LISTS, "home"],
    (options) => api().listMyTournaments({ limit: MOST_ON_HOME }, options),
    {
      ...KEPT,
      staleTime: streaming.value ? RECHECK_MS : LIST_LAG_MS,
    },
  );
  return data?.items.length ? (
    <TournamentList
      title={m.yourTournamentsHeading()}
      items={data.items}
      showMore={data.nextCursor ? () => navigate("/tournaments") : null}
    />
  ) : null;
}
