import type { Services } from "../../platform/contract/services.ts";
import { itemKind } from "../../platform/items/item-kind.ts";
import { modifyItem } from "../../platform/items/modify.ts";
import { asJob } from "../../platform/jobs/due.ts";
import type { Item } from "../../platform/table/table.ts";
import { SECOND } from "../../platform/time.ts";
import type { Outage } from "./timing.ts";

interface Heartbeat {
  /** Nothing is known of the time before this one. */
  readonly first: number;
  readonly last: number;
}

// They describe this storage's servers and not its games, so neither is exported.
export const heartbeats = itemKind<Heartbeat>()({
  name: "heartbeat",
  pk: "uptime",
  sk: "heartbeat",
});
export const outageLog = itemKind<readonly Outage[]>()({
  name: "outages",
  pk: "uptime",
  sk: "outages",
});

/** Where each shard of the due index is to be read from: "" for its start, and null once it is done. */
type Cursors = readonly (string | null)[];

/** The job that takes an outage to every running clock. */
export const outageCredits = itemKind<Cursors>()({ name: "credit", pk: "uptime", sk: "credit" });

/** A Node server sweeps every second, so a longer gap than this means that none was running. */
export const NODE_OUTAGE_AFTER = 2.5 * SECOND;

/** Enough for a laptop that sleeps thirty times a day, through the longest turn. */
const OUTAGES_KEPT = 1000;

/** Several processes may find the same gap, so outages that overlap become one. */
function withOutage(outages: readonly Outage[], found: Outage): Outage[] {
  const overlaps = ({ from, to }: Outage): boolean => from <= found.to && to >= found.from;
  const merged = [found, ...outages.filter(overlaps)];
  const outage = {
    from: Math.min(...merged.map(({ from }) => from)),
    to: Math.max(...merged.map(({ to }) => to)),
  };
  return [...outages.filter((other) => !overlaps(other)), outage]
    .sort((a, b) => a.from - b.from)
    .slice(-OUTAGES_KEPT);
}

/** Records that a server runs now, and any outage since the last that did. Null where hosts keep no record. */
export async function heartbeat(services: Services): Promise<Heartbeat | null> {
  const { table, settings } = services;
  if (settings.outageAfterMs === null) return null;
  const now = services.now();
  const key = heartbeats.key({});
  const stored = await table.get(key);
  const { first, last } = stored ? heartbeats.read(stored) : { first: now, last: now };
  if (stored && now - last < settings.outageAfterMs / 5) return { first, last };
  // The outage is stored first, so whoever finds a fresh heartbeat also finds the outage before it.
  if (now - last > settings.outageAfterMs) {
    const logKey = outageLog.key({});
    await modifyItem(services, logKey, (log) =>
      outageLog.item(logKey, withOutage(log ? outageLog.read(log) : [], { from: last, to: now })),
    );
    const jobKey = outageCredits.key({});
    const cursors = Array<string>(settings.dueShards).fill("");
    await modifyItem(services, jobKey, () => asJob(services, outageCredits.item(jobKey, cursors)));
  }
  // A slow writer must not put an old time back, which would then look like an outage.
  const condition = { is: "below", attribute: "at", value: now } as const;
  await table.put(
    { ...heartbeats.item(key, { first, last: now }), at: now },
    { condition, durable: false },
  );
  return { first, last: now };
}

async function recordedOutages({ table }: Services): Promise<readonly Outage[]> {
  const log = await table.get(outageLog.key({}));
  return log ? outageLog.read(log) : [];
}

/** The outages up to now that may concern a game's job, oldest first. */
export async function outagesFor(services: Services, job: Item | null): Promise<Outage[]> {
  const beat = await heartbeat(services);
  const outages = beat ? [...(await recordedOutages(services))] : [];
  // A backup doesn't say when its server stopped. The last time at which it is known to have run is
  // the game's own last event.
  if (job?.importedAt) outages.push({ from: Number(job.lastEventAt), to: Number(job.importedAt) });
  return outages.filter(({ from, to }) => from < to).sort((a, b) => a.from - b.from);
}
