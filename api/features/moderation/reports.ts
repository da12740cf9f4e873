import * as z from "zod";
import type { Services } from "../../platform/contract/services.ts";
import { lazySchema } from "../../platform/http/schema.ts";
import { derivedId } from "../../platform/ids.ts";
import { itemKind } from "../../platform/items/item-kind.ts";
import { replaceItem } from "../../platform/items/modify.ts";
import type { Quota } from "../../platform/limits/quotas.ts";
import { spendOn } from "../../platform/limits/quotas.ts";
import type { Attributes, Item, Query } from "../../platform/table/table.ts";
import { keyOf } from "../../platform/table/table.ts";
import { DAY, iso } from "../../platform/time.ts";
import type { Account } from "../players/account.ts";
import type { Making } from "../players/receipts.ts";
import { audited } from "./audit.ts";

export const REPORT_QUOTA: Quota = { name: "reports", limit: 20, of: "reports" };

export interface Report {
  readonly id: string;
  /** Whom it is about. It holds no names, which may change or be erased. */
  readonly playerId: string;
  readonly reporterId: string;
  readonly gameId: string | null;
  readonly text: string;
  readonly createdAt: string;
  readonly closedAt: string | null;
}

export type ReportStatus = "open" | "closed";

/** Oldest first. */
export function reportList(status: ReportStatus): Omit<Query, "limit"> {
  return { index: "list", pk: `reports#${status}` };
}

function listKeys({ id, createdAt, closedAt }: Report): Attributes {
  return { listPk: reportList(closedAt ? "closed" : "open").pk, listSk: `${createdAt}#${id}` };
}

/** Its text may name the player, so it is kept under them, and goes with their account. */
export const reports = itemKind<Report>()({
  name: "report",
  pk: "reports#{player}",
  sk: "{id}",
  backup: {
    schema: lazySchema(() =>
      z.object({
        id: z.string(),
        playerId: z.string(),
        reporterId: z.string(),
        text: z.string(),
        createdAt: z.string(),
      }),
    ),
    paramsIn: ({ id, playerId }) => ({ id, player: playerId }),
    attributes: (_host, _key, report) => listKeys(report),
  },
});

function reportItem(report: Report): Item {
  const key = reports.key({ player: report.playerId, id: report.id });
  return { ...reports.item(key, report), ...listKeys(report) };
}

/** The same words on the same day are one report, so that a repeat makes no second. */
export async function addReport(
  services: Services,
  reporter: Account,
  { playerId, gameId, text }: Pick<Report, "playerId" | "gameId" | "text">,
  making: Making,
): Promise<Report> {
  const now = making.now();
  const id = derivedId(
    `${reporter.secret} report`,
    JSON.stringify([playerId, gameId, text, Math.floor(now / DAY)]),
  );
  const report = {
    id,
    playerId,
    reporterId: reporter.id,
    gameId,
    text,
    createdAt: iso(now),
    closedAt: null,
  };
  const item = reportItem(report);
  const earlier = await services.table.get(keyOf(item));
  if (earlier) return reports.read(earlier);
  // It has been deleted since, with the player whom it was about.
  if (making.repeated) return report;
  await spendOn(services, [{ quota: REPORT_QUOTA, subject: reporter.id }], () =>
    replaceItem(services, null, item),
  );
  return report;
}

/** False where it is closed already, or gone. */
export async function closeReport(services: Services, { playerId, id }: Report): Promise<boolean> {
  const stored = await services.table.get(reports.key({ player: playerId, id }));
  const report = stored && reports.read(stored);
  if (!report || report.closedAt) return false;
  const closed = reportItem({ ...report, closedAt: iso(services.now()) });
  return audited(
    services,
    { action: "close-report", playerId, reportId: id },
    async () => (await replaceItem(services, stored, closed)) !== null,
  );
}
