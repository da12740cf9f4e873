import type { JobKind } from "../../../platform/contract/job-kind.ts";
import type { Services } from "../../../platform/contract/services.ts";
import { itemKind, paramsOf } from "../../../platform/items/item-kind.ts";
import { reschedule } from "../../../platform/jobs/due.ts";
import type { WorkQueue } from "../../../platform/jobs/work-queue.ts";
import { addWork, writerJob } from "../../../platform/jobs/work-queue.ts";
import { describeError } from "../../../platform/logger.ts";
import { queryAll } from "../../../platform/table/pages.ts";
import { UnreadableItem } from "../../../platform/table/table.ts";
import { isOver } from "../../games/log/commit.ts";
import type { Projection } from "../../games/projections/projection.ts";
import type { Command } from "../decider/decide.ts";
import type { Tournament } from "../log/tournament-log.ts";
import { commitKey, loadTournament, tournamentCommits } from "../log/tournament-log.ts";
import { memberships } from "../rows.ts";
import { startCommand } from "./entrants.ts";
import { changeTournament, follow, reconcileMember, runPairings } from "./follow.ts";
import { timers } from "./timer.ts";

export const endedGames = itemKind<null>()({
  name: "tournamentResult",
  pk: "to-settle#{tournament}",
  sk: "game#{pairing}#{id}",
  patterns: { pairing: "\\d+" },
});

/** Games that have ended and aren't counted yet. Each tournament has one writer, so games that end together don't race. */
export const resultQueue: WorkQueue = {
  entries: endedGames,
  writer: itemKind<never>()({ name: "settleGames", pk: "to-settle#{tournament}", sk: "writer" }),
  async handle(services, entry) {
    const { tournament: id, pairing } = paramsOf(endedGames, entry);
    const tournament = await loadTournament(services, id);
    // A backup may hold a game whose tournament was made while it was written.
    if (tournament?.state.pairings[Number(pairing)])
      await runPairings(services, tournament, [Number(pairing)], { mayBeOver: true });
  },
};

export const resultProjection: Projection = {
  async apply(services, { gameId: id, options, after }) {
    const link = options?.tournament;
    if (!link || !isOver(after)) return;
    const entry = endedGames.key({ tournament: link.id, pairing: String(link.pairing), id });
    await addWork(services, resultQueue, entry);
  },
};

const followJob: JobKind = {
  item: tournamentCommits,
  async run(services, item) {
    const { tournament: id } = paramsOf(tournamentCommits, item);
    const tournament = await loadTournament(services, id);
    if (!tournament) throw new UnreadableItem(commitKey(id, 1), "is missing from the log");
    await follow(services, tournament, item);
  },
};

async function endWait(services: Services, { state }: Tournament): Promise<Command | null> {
  if (state.status !== "waiting") return null;
  if (state.terms.startsAt === null) return { type: "cancel", reason: "expired" };
  return startCommand(services, state, true);
}

const timerJob: JobKind = {
  item: timers,
  async run(services, item) {
    const tournament = await loadTournament(services, paramsOf(timers, item).tournament);
    if (tournament)
      await changeTournament(services, tournament, { command: (now) => endWait(services, now) });
    await reschedule(services, item, null);
  },
};

export const tournamentJobs: readonly JobKind[] = [followJob, timerJob, writerJob(resultQueue)];

/** Brings a player's deletion, ban or blocks into their tournaments. Call it before their games, so that those end as walkovers. */
export async function reconcileTournaments(services: Services, player: string): Promise<void> {
  for await (const item of queryAll(services.table, {
    pk: memberships.key({ player, id: "" }).pk,
  })) {
    services.stopping?.throwIfAborted();
    try {
      const { id } = paramsOf(memberships, item);
      const tournament = memberships.read(item).open && (await loadTournament(services, id));
      if (tournament) await reconcileMember(services, tournament, player);
    } catch (error) {
      // One damaged tournament must not keep a change from the others.
      if (!(error instanceof UnreadableItem)) throw error;
      services.log({ kind: "job", name: memberships.name, error: describeError(error) });
    }
  }
}
