import type { VNode } from "preact";
import * as m from "#messages/result";
import type { Game } from "../../sdk/index.ts";
import { watchCode } from "../browser/address.ts";
import { pollWhile, useQuery } from "../live/use-query.ts";
import { ownClient } from "../session/session.ts";

const MOST_READS = 4;
const nextRead = pollWhile((game: Game) => !game.uncounted);

function whyUncounted(
  { reason, seats }: NonNullable<Game["uncounted"]>,
  seat: number | null,
): string {
  if (reason === "annulled") return m.ratingAnnulled();
  if (reason === "winnerAbsent") return m.uncountedWinnerAbsent();
  return seat !== null && seats.includes(seat) ? m.uncountedForYou() : m.uncountedForWinner();
}

/** Says that a rated game didn't count. That is settled a moment after its end, when it is no longer followed. */
export function RatingNote({
  game,
  anyResigned,
}: {
  readonly game: Game;
  readonly anyResigned: boolean;
}): VNode | null {
  const { data } = useQuery(
    ["rating-note", game.id],
    (options) => ownClient.value.getGame(game.id, { watchCode: watchCode() }, options),
    {
      // A loser who never moves resigns in the end, by hand or by the clock.
      enabled: (anyResigned || !!game.tournament) && !game.uncounted,
      refetchInterval: (query) => query.state.dataUpdateCount < MOST_READS && nextRead(query),
    },
  );
  const uncounted = game.uncounted ?? data?.uncounted;
  return uncounted ? <p class="quiet">{whyUncounted(uncounted, game.you?.seat ?? null)}</p> : null;
}
