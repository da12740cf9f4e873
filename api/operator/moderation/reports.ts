import pMap from "p-map";
import type { Report, ReportStatus } from "../../features/moderation/reports.ts";
import { closeReport, reportList, reports } from "../../features/moderation/reports.ts";
import { loadAccount } from "../../features/players/account.ts";
import { messages, talkOf } from "../../features/talk/messages.ts";
import type { Services } from "../../platform/contract/services.ts";
import { queryAll } from "../../platform/table/pages.ts";
import { OperatorError } from "../report.ts";

const LINES = { searched: 200, shown: 10 };

interface Named {
  readonly id: string;
  /** Null for a deleted player. */
  readonly name: string | null;
}

export interface ListedReport extends Omit<Report, "playerId" | "reporterId"> {
  readonly player: Named & { readonly bannedAt: string | null };
  readonly reporter: Named;
  /** What the player last said in that game before the report, oldest first. */
  readonly talk: readonly string[];
}

async function* reportsThatAre(
  { table }: Services,
  status: ReportStatus,
): AsyncGenerator<Report, void> {
  for await (const item of queryAll(table, reportList(status))) yield reports.read(item);
}

async function talkBehind(
  { table }: Services,
  { gameId, playerId, createdAt }: Report,
): Promise<string[]> {
  if (!gameId) return [];
  const newest = await table.query({ ...talkOf(gameId), limit: LINES.searched });
  return newest
    .map(messages.read)
    .filter((message) => message.playerId === playerId && message.createdAt <= createdAt)
    .slice(0, LINES.shown)
    .map(({ text }) => text)
    .reverse();
}

async function describe(services: Services, report: Report): Promise<ListedReport> {
  const { playerId, reporterId, ...rest } = report;
  const [player, reporter, talk] = await Promise.all([
    loadAccount(services.table, playerId),
    loadAccount(services.table, reporterId),
    talkBehind(services, report),
  ]);
  return {
    ...rest,
    player: { id: playerId, name: player?.name ?? null, bannedAt: player?.bannedAt ?? null },
    reporter: { id: reporterId, name: reporter?.name ?? null },
    talk,
  };
}

/** Oldest first. */
export function listReports(services: Services, status: ReportStatus): Promise<ListedReport[]> {
  return pMap(reportsThatAre(services, status), (report) => describe(services, report), {
    concurrency: 8,
  });
}

/** Closes the open report with this id, or all about the player with it, and answers their ids. */
export async function closeReports(services: Services, id: string): Promise<string[]> {
  const closed: string[] = [];
  for await (const report of reportsThatAre(services, "open")) {
    if ((report.id === id || report.playerId === id) && (await closeReport(services, report)))
      closed.push(report.id);
  }
  if (closed.length > 0) return closed;
  throw new OperatorError(
    `No open report has the id ${JSON.stringify(id)}, or is about a player who has.`,
  );
}
