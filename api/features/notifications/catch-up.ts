import type { Services } from "../../platform/contract/services.ts";
import { itemKind } from "../../platform/items/item-kind.ts";
import { modifyItem } from "../../platform/items/modify.ts";
import { asJob } from "../../platform/jobs/due.ts";
import { firstIdAt } from "./delivery.ts";
import type { Webhook } from "./webhook.ts";

/** A walk through a webhook's deliveries, oldest first, that sends one at a time so that they arrive in order. */
export interface CatchUp {
  /** The ids that it has yet to look at. */
  readonly from: string;
  readonly to: string;
  /** Beside those that are pending, it sends those that were given up since then. */
  readonly since: number | null;
  /** Attempts that have failed in a row. */
  readonly failures: number;
  /** The webhook was turned on again, and is first told of what waits. */
  readonly announce: Announcement | null;
}

export interface Announcement {
  /** The webhook was surely on by then. */
  readonly at: number;
  /** It may have been on since then. */
  readonly onSince?: number;
  readonly cursor?: string;
}

/** It lies before the webhook's deliveries, and so is deleted with them. */
export const catchUps = itemKind<CatchUp>()({
  name: "catchUp",
  pk: "delivery#{player}#{webhook}",
  sk: "catch-up",
});

interface Wanted {
  readonly recover?: { readonly from: number; readonly since: number };
  /** For one that was turned on again then. */
  readonly onSince?: number;
}

/** Wakes the webhook's pending deliveries, and does what else is wanted. It takes over a walk that is under way. */
export async function startCatchUp(
  services: Services,
  player: string,
  { id: webhook, owedFrom }: Webhook,
  { recover, onSince }: Wanted = {},
): Promise<void> {
  const now = services.now();
  const key = catchUps.key({ player, webhook });
  const from = firstIdAt(Math.min(owedFrom ?? now, recover?.from ?? now));
  await modifyItem(services, key, (item) => {
    const old = item && catchUps.read(item);
    const times = [old?.since ?? [], recover?.since ?? []].flat();
    const walk: CatchUp = {
      from: old && old.from < from ? old.from : from,
      to: firstIdAt(now + 1),
      since: times.length > 0 ? Math.min(...times) : null,
      failures: 0,
      announce: onSince === undefined ? (old?.announce ?? null) : { at: now, onSince },
    };
    return asJob(services, catchUps.item(key, walk));
  });
}
