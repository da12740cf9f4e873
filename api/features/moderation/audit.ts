import * as z from "zod";
import type { Services } from "../../platform/contract/services.ts";
import { lazySchema } from "../../platform/http/schema.ts";
import { randomId } from "../../platform/ids.ts";
import { itemKind } from "../../platform/items/item-kind.ts";
import { queryAll } from "../../platform/table/pages.ts";
import { iso } from "../../platform/time.ts";

/** One change that the operator made. It holds ids and no names, which may have to be erased. */
export interface AuditLine {
  readonly at: string;
  readonly action: "ban" | "unban" | "annul" | "rename" | "end" | "close-report" | "token";
  readonly playerId?: string;
  readonly gameId?: string;
  readonly reportId?: string;
  /** In the operator's own words. */
  readonly reason?: string | undefined;
  /** The command was cut short, so the change may or may not have been made. */
  readonly interrupted?: true;
}

export const auditLines = itemKind<AuditLine>()({
  name: "audit",
  pk: "audit",
  sk: "{at}#{id}",
  patterns: { at: "[\\dTZ:.-]+" },
  backup: { schema: lazySchema(() => z.object({ at: z.string(), action: z.string() })) },
});

/**
 * Makes a change, which answers whether it changed anything, and lists it. The line is written first,
 * as interrupted, so a crash can neither lose it nor leave it claiming what wasn't done.
 */
export async function audited(
  services: Services,
  line: Omit<AuditLine, "at" | "interrupted">,
  change: () => Promise<boolean>,
): Promise<boolean> {
  const { table } = services;
  const at = iso(services.now());
  const key = auditLines.key({ at, id: randomId(services.random) });
  await table.put(auditLines.item(key, { at, ...line, interrupted: true }));
  const changed = await change();
  await (changed ? table.put(auditLines.item(key, { at, ...line })) : table.delete(key));
  return changed;
}

/** Oldest first. */
export async function readAudit({ table }: Services): Promise<AuditLine[]> {
  const lines: AuditLine[] = [];
  for await (const item of queryAll(table, { pk: auditLines.partition({}) ?? "" }))
    lines.push(auditLines.read(item));
  return lines;
}
