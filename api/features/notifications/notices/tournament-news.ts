import type { Player } from "../../../../engine/index.ts";
import type { Table } from "../../../platform/table/table.ts";
import { iso } from "../../../platform/time.ts";
import type { Account } from "../../players/account.ts";
import { loadRoster, playerAt, rosterOf } from "../../players/roster.ts";
import type { Delivery, TournamentSubject } from "../delivery.ts";
import type { TournamentEvent } from "../webhook.ts";
import { isTournamentEvent } from "../webhook.ts";

/** What a notification says of a tournament. */
export interface TournamentNews extends Omit<TournamentSubject, "winner"> {
  readonly type: TournamentEvent;
  readonly winner: Player | null;
}

export const STATUS_AFTER = {
  "tournament.started": "playing",
  "tournament.finished": "finished",
  "tournament.cancelled": "cancelled",
} as const satisfies Record<TournamentEvent, string>;

function sampleSubject(type: TournamentEvent, receiver: Account): TournamentSubject {
  return {
    id: "sample".padEnd(22, "0"),
    name: "Sample cup",
    winner: type === "tournament.finished" ? receiver.id : null,
    games: type === "tournament.started" ? 3 : 0,
  };
}

/** Null for a delivery of another kind. A delivery holds no player's name, so the winner's is looked up. */
export async function tournamentNewsOf(
  table: Table,
  { type, tournament, at }: Delivery,
  receiver: Account,
): Promise<TournamentNews | null> {
  if (!isTournamentEvent(type)) return null;
  const subject = tournament ?? sampleSubject(type, receiver);
  const roster = await loadRoster(
    table,
    subject.winner ? [subject.winner] : [],
    rosterOf(receiver),
  );
  const winner = subject.winner ? playerAt(roster, subject.winner, iso(at)) : null;
  return { ...subject, type, winner };
}
