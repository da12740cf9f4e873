import type { GameEvent, Status } from "../../../engine/index.ts";
import { commits } from "../../features/games/log/commit.ts";
import { reportList } from "../../features/moderation/reports.ts";
import { accountIn, accounts } from "../../features/players/account.ts";
import type { Services } from "../../platform/contract/services.ts";
import type { Progress } from "../report.ts";
import { scanItems } from "../scan.ts";

export interface ServerStats {
  readonly players: { total: number; banned: number };
  readonly games: Record<Status | "total", number>;
  /** Plays and draws, the bots' too. */
  moves: number;
  openReports: number;
}

/** Commits are scanned in any order, and a game's status only ever moves along this list. */
const STAGES: readonly Status[] = ["waiting", "playing", "finished", "cancelled"];

const STATUS_AFTER: Partial<Record<GameEvent["type"], Status>> = {
  gameCreated: "waiting",
  handDealt: "playing",
  gameFinished: "finished",
  gameCancelled: "cancelled",
};

/** Counted from the logs, so the figures hold even where lists trail. */
export async function serverStats({ table }: Services, progress: Progress): Promise<ServerStats> {
  const stats: ServerStats = {
    players: { total: 0, banned: 0 },
    games: { total: 0, waiting: 0, playing: 0, finished: 0, cancelled: 0 },
    moves: 0,
    openReports: 0,
  };
  const statuses = new Map<string, Status>();
  await scanItems(table, progress, (item) => {
    const account = accounts.match(item) && accountIn(item);
    if (account) stats.players.total++;
    if (account?.bannedAt) stats.players.banned++;
    if (item.listPk === reportList("open").pk) stats.openReports++;
    for (const { type } of commits.match(item) ? commits.read(item).events : []) {
      if (type === "cardsPlayed" || type === "cardsDrawn") stats.moves++;
      const status = STATUS_AFTER[type];
      if (status && STAGES.indexOf(status) >= STAGES.indexOf(statuses.get(item.pk) ?? "waiting"))
        statuses.set(item.pk, status);
    }
  });
  for (const status of statuses.values()) stats.games[status]++;
  stats.games.total = statuses.size;
  return stats;
}
