import type { Operations } from "../generated/operations.ts";
import type { RequestOptions } from "../transport.ts";
import type { Tournament } from "../types.ts";
import { isOver, RECHECK_MS } from "./catch-up.ts";
import type { Connection, StreamNotice } from "./connection.ts";
import { Inbox } from "./inbox.ts";

export interface FollowTournamentOptions extends RequestOptions {
  /** Shows a waiting private tournament to someone who hasn't entered. */
  readonly inviteCode?: string | undefined;
}

/** Where no frame will come, the pause is a tenth of the time since the last change, within these bounds. */
const POLL_MS = { least: 1000, most: 15_000 };

export async function* followTournament(
  api: Operations,
  connection: Connection,
  id: string,
  options: FollowTournamentOptions,
): AsyncGenerator<Tournament, void> {
  const wanted = (notice: StreamNotice): boolean =>
    notice.type === "tournament"
      ? notice.tournament.id === id
      : notice.type === "live" || notice.type === "down";
  const inbox = new Inbox(connection, options.signal, wanted);
  let [shown, changedAt] = ["", 0];
  try {
    for (;;) {
      const tournament = await api.getTournament(id, { inviteCode: options.inviteCode }, options);
      const text = JSON.stringify(tournament);
      if (text !== shown) {
        [shown, changedAt] = [text, Date.now()];
        yield tournament;
      }
      if (isOver(tournament)) return;
      const getsFrames = inbox.live && (tournament.you?.entered || tournament.you?.organizes);
      const poll = Math.min(POLL_MS.most, Math.max(POLL_MS.least, (Date.now() - changedAt) / 10));
      const until = Date.now() + (getsFrames ? RECHECK_MS : poll);
      let notice: StreamNotice | null;
      // One answer makes up for all the frames before it.
      do notice = await inbox.next(Math.max(0, until - Date.now()));
      while (notice?.type === "tournament" && notice.tournament.version <= tournament.version);
    }
  } finally {
    inbox.close();
  }
}
