import type * as z from "zod";
import type { Services } from "../../platform/contract/services.ts";
import type { Reply } from "../../platform/outbound/message.ts";
import { hostnameOf } from "../../platform/settings/allowed-hosts.ts";
import type { Caller } from "../players/auth.ts";
import type { Notification } from "./notices/notification.ts";
import type { Destination, Webhook } from "./webhook.ts";

/** A way to reach a player. Delay, superseding, retries and the list of deliveries are shared by all. */
export interface Channel {
  /** A webhook's `format`. */
  readonly format: string;
  /** An address at one of these hosts has this format by default. */
  readonly hosts?: RegExp;
  /** The default delay of `turn.started`, and for a subscription, of talk too. */
  readonly delaySeconds: number;
  /** The most of a turn's time that the default delay may take, from 0 to 1. */
  readonly delayShareOfTurn?: number;
  /** A newer message can't replace an older, so it tells of a game's talk once, until that is read. */
  readonly oneTalkUntilRead?: boolean;
  /** Whoever knows the address can send to it, so it is shown masked. */
  readonly secretUrl: boolean;
  /** Where it can mention a user: how their id is written. */
  readonly mention?: { readonly pattern: RegExp; readonly expected: string };
  readonly subscription?: Subscription;
  readonly transport: Transport;
}

/**
 * Makes a channel's webhooks subscriptions. They have a cap of their own, can't be moved, and
 * are replaced by a new one with the same address.
 */
export interface Subscription {
  readonly max: number;
  /** What is counted, as the refusal words it. */
  readonly of: string;
  /** The optional fields that it adds to a new webhook. Merge their types into `Destination`. */
  fields?(): z.ZodRawShape;
  /** What to store of a request. Throws a `Problem` where it can't be subscribed. */
  destination(
    services: Services,
    caller: Caller,
    given: Partial<Destination>,
  ): Promise<Destination>;
}

export interface Transport {
  /** The body, which the API also shows to the webhook's owner. */
  compose(notification: Notification): Promise<string>;
  /** It must end within `ATTEMPT_TIMEOUT`. */
  send(services: Services, notification: Notification, body: string): Promise<AttemptReport>;
}

/** `refused` ends this delivery, and `gone` the webhook too. */
export type AttemptResult = "delivered" | "retry" | "refused" | "gone";

export interface AttemptReport extends Reply {
  readonly result: AttemptResult;
  /** Only the host can mend it, so it never turns the player's webhook off. */
  readonly hostAtFault?: boolean;
}

const declared: Channel[] = [];

/** Schemas are built without the list of features, so a channel makes itself known to them here. */
export function declareChannel(channel: Channel): Channel {
  declared.push(channel);
  return channel;
}

export function declaredChannels(): readonly Channel[] {
  return declared;
}

export function channelsOf({ features }: Pick<Services, "features">): Channel[] {
  return features.flatMap(({ channels = [] }) => channels);
}

export function formatOfHost(services: Pick<Services, "features">, url: string): string {
  const hostname = hostnameOf(new URL(url));
  return channelsOf(services).find(({ hosts }) => hosts?.test(hostname))?.format ?? "standard";
}

export function channelOf(
  services: Pick<Services, "features">,
  { format, url }: Pick<Webhook, "format" | "url">,
): Channel {
  const wanted = format ?? formatOfHost(services, url);
  const channel = channelsOf(services).find((known) => known.format === wanted);
  if (!channel) throw new Error(`No feature has the channel "${wanted}".`);
  return channel;
}

export function delaySecondsOf(services: Pick<Services, "features">, webhook: Webhook): number {
  return webhook.delaySeconds ?? channelOf(services, webhook).delaySeconds;
}
