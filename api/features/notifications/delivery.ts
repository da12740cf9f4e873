import * as z from "zod";
import type { Host, Services } from "../../platform/contract/services.ts";
import { lazySchema } from "../../platform/http/schema.ts";
import { digest } from "../../platform/ids.ts";
import { itemKind } from "../../platform/items/item-kind.ts";
import { modifyItem, replaceItem } from "../../platform/items/modify.ts";
import { dueAttributes } from "../../platform/jobs/due.ts";
import { TTL_ATTRIBUTE } from "../../platform/table/definition.ts";
import type { Attributes, Item, Key } from "../../platform/table/table.ts";
import { DAY, inSeconds } from "../../platform/time.ts";
import type { AskableEvent } from "./webhook.ts";

export const DELIVERIES_KEPT = 30 * DAY;

export interface Attempt {
  readonly at: string;
  readonly statusCode: number | null;
  readonly error: string | null;
  readonly durationMs: number;
}

/** The part of a game that a notification is about. */
export interface Subject {
  readonly id: string;
  /** The version of the game to show. */
  readonly version: number;
  /** With the type, it names the occasion within the game: an event's `seq`, or a turn's or message's number. */
  readonly occasion: number;
  /** The events after this one, up to `version`, gave rise to it. By default none did. */
  readonly after?: number;
  /** Who declined, resigned or ran out of time. */
  readonly actor?: { readonly seat: number; readonly id: string };
}

/** All that a notification says of a tournament. */
export interface TournamentSubject {
  readonly id: string;
  readonly name: string;
  readonly winner: string | null;
  /** How many of the receiver's games its start has begun. */
  readonly games: number;
}

/** It names a version of the game and holds none of it, so the item stays within one write unit. */
export interface Delivery {
  readonly type: AskableEvent | "ping";
  readonly at: number;
  readonly game: Subject | null;
  readonly tournament?: TournamentSubject;
  /** It stands for all the games that began with its game's tournament. */
  readonly opening?: true;
  /** A test that shows a made-up game. */
  readonly sample?: true;
  readonly attempts: readonly Attempt[];
  /** What the latest attempt's wording depended on, so that its body can be shown again. */
  readonly worded?: {
    readonly latestVersion: number | null;
    readonly webhookIsOff: boolean;
    readonly language?: string;
  };
  /** Where it stands in the schedule of attempts, and when the next of them is due. */
  readonly step: number;
  readonly nextAt: number | null;
  /** When its owner asked for one more attempt, beside the schedule. */
  readonly resendAt: number | null;
  /** Its status, once no attempt is due. */
  readonly outcome: "delivered" | "failed" | "superseded";
  /** A runner has it until then. */
  readonly leasedUntil: number | null;
}

export function newDelivery(
  fields: Pick<Delivery, "type" | "at" | "game" | "tournament" | "opening" | "sample">,
  nextAt: number,
): Delivery {
  return {
    ...fields,
    attempts: [],
    step: 0,
    nextAt,
    resendAt: null,
    outcome: "failed",
    leasedUntil: null,
  };
}

function sortable(value: number, length: number): string {
  return Math.floor(value).toString(36).padStart(length, "0");
}

/** Ids sort by time, then by `order`, so the table lists them newest first without an index. */
export function deliveryId(at: number, order: number, identity: string): string {
  return `msg_${sortable(at, 9)}${sortable(order, 1)}${digest(identity, 14)}`;
}

/** It sorts before the id of every delivery from that time on. */
export function firstIdAt(at: number): string {
  return `msg_${sortable(Math.max(0, at), 9)}`;
}

export const deliveries = itemKind<Delivery>()({
  name: "delivery",
  pk: "delivery#{player}#{webhook}",
  sk: "{id}",
  patterns: { id: "msg_[0-9A-Za-z]{1,40}" },
  backup: {
    schema: lazySchema(() => {
      const time = z.number().nullable();
      return z.object({
        at: z.number(),
        nextAt: time,
        resendAt: time,
        attempts: z.array(z.unknown()),
      });
    }),
    attributes: deliveryAttributes,
    refersTo: ({ game }) => game,
  },
});

export function deliveriesOf(player: string, webhook: string): string {
  return deliveries.key({ player, webhook, id: "" }).pk;
}

export function isTest({ type, sample }: Delivery): boolean {
  return type === "ping" || sample === true;
}

export function nextAttemptAt({ nextAt, resendAt }: Delivery): number | null {
  return nextAt === null || resendAt === null ? (nextAt ?? resendAt) : Math.min(nextAt, resendAt);
}

export const DELIVERY_STATUSES = ["pending", "delivered", "failed", "superseded"] as const;

export function statusOf(delivery: Delivery): (typeof DELIVERY_STATUSES)[number] {
  return nextAttemptAt(delivery) === null ? delivery.outcome : "pending";
}

function deliveryAttributes(
  { settings }: Pick<Host, "settings">,
  key: Key,
  delivery: Delivery,
): Attributes {
  const dueAt = nextAttemptAt(delivery);
  return {
    ...(dueAt !== null && dueAttributes(settings, key, dueAt)),
    [TTL_ATTRIBUTE]: inSeconds(delivery.at + DELIVERIES_KEPT),
  };
}

export function deliveryItem(services: Services, key: Key, delivery: Delivery): Item {
  return { ...deliveries.item(key, delivery), ...deliveryAttributes(services, key, delivery) };
}

/** Null where the item has changed since it was read. */
export function replaceDelivery(
  services: Services,
  read: Item,
  delivery: Delivery,
): Promise<Item | null> {
  return replaceItem(services, read, deliveryItem(services, read, delivery), false);
}

/** Writes what `change` makes of the newest delivery. Null where it has been deleted. */
export async function changeDelivery(
  services: Services,
  read: Item,
  change: (delivery: Delivery) => Delivery,
  durable = false,
): Promise<Delivery | null> {
  const item = await modifyItem(
    services,
    read,
    (current) => current && deliveryItem(services, read, change(deliveries.read(current))),
    { read, durable },
  );
  return item && deliveries.read(item);
}

/** The line of a game's talk that a player was last told of, by a channel with `oneTalkUntilRead`. */
export const talkNotices = itemKind<{ readonly line: number }>()({
  name: "talkNotice",
  pk: "player#{player}",
  sk: "talk-notice#{game}",
});
