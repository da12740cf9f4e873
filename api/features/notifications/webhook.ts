import type { Random } from "../../platform/ids.ts";
import type { Account } from "../players/account.ts";
import { listsToken } from "../players/tokens/app-tokens.ts";
import type { Token } from "../players/tokens/token.ts";
import { isLive } from "../players/tokens/token.ts";

export const WEBHOOK_EVENTS = [
  "turn.started",
  "turn.reminder",
  "game.invited",
  "game.finished",
  "game.started",
  "hand.finished",
  "invitation.declined",
  "game.cancelled",
  "turn.timedOut",
  "player.resigned",
  "seat.changed",
  "message.posted",
] as const;
export type WebhookEvent = (typeof WEBHOOK_EVENTS)[number];

export const TOURNAMENT_EVENTS = [
  "tournament.started",
  "tournament.finished",
  "tournament.cancelled",
] as const;
export type TournamentEvent = (typeof TOURNAMENT_EVENTS)[number];

export function isTournamentEvent(type: string): type is TournamentEvent {
  return TOURNAMENT_EVENTS.some((known) => known === type);
}

/** All that `events` may hold. The last is no notice: it goes out once its webhook is gone. */
export const ASKABLE_EVENTS = [...WEBHOOK_EVENTS, ...TOURNAMENT_EVENTS, "grant.revoked"] as const;
export type AskableEvent = (typeof ASKABLE_EVENTS)[number];

export const DEFAULT_EVENTS: readonly WebhookEvent[] = WEBHOOK_EVENTS.slice(0, 4);

/** Such a notification is worthless once its turn is over. */
export function asksForMove(type: AskableEvent | "ping"): boolean {
  return type === "turn.started" || type === "turn.reminder";
}

export const DISABLED_REASONS = [
  "by_owner",
  "receiver_gone",
  "receiver_failing",
  "token_revoked",
  "token_expired",
] as const;
export type DisabledReason = (typeof DISABLED_REASONS)[number];

/** Where a webhook's messages go. A channel that needs more adds it by declaration merging. */
export interface Destination {
  readonly url: string;
  /** It doesn't end with the token that made it. */
  readonly outlivesToken?: boolean;
}

export interface Webhook extends Destination {
  readonly id: string;
  readonly events: readonly AskableEvent[];
  /** Its maker's own notes, sent with every signed payload. */
  readonly metadata?: Readonly<Record<string, string>> | undefined;
  /** Null where left to the default. */
  readonly format: string | null;
  readonly delaySeconds: number | null;
  readonly mention?: string | null;
  /** In place of its owner's. */
  readonly language?: string | undefined;
  /** Set once the address has been a chat's, so that a change of format can't unmask it. */
  readonly masked: boolean;
  readonly createdAt: string;
  /** The address at which it was made, on a server with no public one. */
  readonly baseUrl?: string;
  readonly secret: string;
  /** Newest first. A rotation whose answer was lost is made again, so there can be several. */
  readonly oldSecrets: readonly { readonly secret: string; readonly until: number }[];
  /** The token that last set `url` or `status`, or that made a subscription. The webhook ends with it. */
  readonly token: { readonly id: string; readonly expiresAt: string | null };
  /** An app made it. Its `token` then never changes. */
  readonly byApp?: true;
  /** `from` may be in the future: a success before then cancels it. */
  readonly disabled: { readonly reason: DisabledReason; readonly from: number } | null;
  /** The first and the latest of its present run of failures. A success ends the run. */
  readonly failingSince: number | null;
  readonly lastFailedAt?: number;
  /** The time of its oldest delivery that has failed an attempt and not been woken since. */
  readonly owedFrom?: number | undefined;
  /** Its last attempt succeeded quickly. Only a host with `attemptsInReact` records this. */
  readonly isQuick?: true | undefined;
  /** When it last stopped being quick. */
  readonly slowedAt?: number | undefined;
}

/** An app's webhook whose grant has ended, and which has yet to be told. */
export interface EndedWebhook extends Webhook {
  readonly endedAt: number;
}

declare module "../players/account.ts" {
  interface Account {
    /** Here, so that a token and the webhooks that depend on it end in one write. */
    readonly webhooks?: readonly Webhook[];
    /** Left by the write that ends a grant, for the account's job to take away. */
    readonly endedWebhooks?: readonly EndedWebhook[] | undefined;
  }
  interface DeletedAccount {
    readonly endedWebhooks?: readonly EndedWebhook[] | undefined;
  }
}

export function webhooksOf(account: Account): readonly Webhook[] {
  return account.webhooks ?? [];
}

/** An app sees only the webhooks that it made. */
export function isVisibleTo(token: Token, webhook: Webhook): boolean {
  return token.kind !== "app" || webhook.token.id === token.id;
}

export function newSecret(random: Random): string {
  return `whsec_${random(32).toString("base64")}`;
}

/** Worked out on each use, so that a token's end disables its webhooks in the same moment. */
export function tokenFault(
  { token, outlivesToken }: Webhook,
  account: Account,
  now: number,
): DisabledReason | null {
  if (outlivesToken) return null;
  if (!isLive(token, now)) return "token_expired";
  return listsToken(account, token.id) ? null : "token_revoked";
}

export function disabledReason(
  webhook: Webhook,
  account: Account,
  now: number,
): DisabledReason | null {
  const { disabled } = webhook;
  return disabled && disabled.from <= now ? disabled.reason : tokenFault(webhook, account, now);
}

export function withWebhook(account: Account, changed: Webhook): Account {
  const webhooks = webhooksOf(account).map((webhook) =>
    webhook.id === changed.id ? changed : webhook,
  );
  return { ...account, webhooks };
}
