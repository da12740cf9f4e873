import * as z from "zod";
import type { AutoplayHabits } from "../../../engine/index.ts";
import type { Services } from "../../platform/contract/services.ts";
import { lazySchema } from "../../platform/http/schema.ts";
import { ID_PATTERN } from "../../platform/ids.ts";
import { itemKind } from "../../platform/items/item-kind.ts";
import { modifyItem, replaceItem } from "../../platform/items/modify.ts";
import { asJob, dueAttributes } from "../../platform/jobs/due.ts";
import { Contended } from "../../platform/table/conditional-writes.ts";
import type { Item, Key, Table } from "../../platform/table/table.ts";
import type { Token } from "./tokens/token.ts";

/**
 * Every request reads it, so it stays small. It holds what must change atomically with a player's
 * tokens, since there are no transactions. Later features add such fields by declaration merging.
 */
export interface Account {
  readonly id: string;
  readonly name: string;
  readonly program?: true | undefined;
  /** Oldest first. Games hold only ids, so these give finished games and events the names of their time. */
  readonly formerNames?: readonly FormerName[];
  /** How they start in each game that they sit down in. */
  readonly autoplay?: AutoplayHabits | undefined;
  /** A canonical BCP 47 tag, which may have no catalogue. */
  readonly language?: string | undefined;
  /** While it is set, no token, stream or webhook of theirs works. Lifting it brings them all back. */
  readonly bannedAt?: string | undefined;
  readonly createdAt: string;
  /** Never shown. The ids of games created under an idempotency key come from it. */
  readonly secret: string;
  readonly tokens: readonly Token[];
  /** The `shortId` of each app's token that counts. Here, so that it ends with its webhooks and streams. */
  readonly appTokenIds?: readonly string[];
}

export interface FormerName {
  readonly name: string;
  readonly program?: true | undefined;
  /** The last moment at which it held. It held from the end of the one before. */
  readonly until: string;
}

/** The tombstone of an account. It is a job until the player's data is gone, and then stays, so that no import brings them back. */
export interface DeletedAccount {
  readonly id: string;
  readonly deletedAt: string;
  /** An earlier release left no account, and a migration took that for a deletion. */
  readonly inferred?: true;
  /** Where the player's deliveries are. Those keys hold the ids of webhooks, which went with the account. */
  readonly partitions?: readonly string[];
}

const exportedAccount = lazySchema(() => {
  const id = z.string().regex(ID_PATTERN);
  const token = z.object({ id, hash: z.string(), scopes: z.array(z.string()) });
  return z.union([
    z.object({ id, deletedAt: z.iso.datetime() }),
    z.object({ id, name: z.string(), secret: z.string(), tokens: z.array(token) }),
  ]);
});

/** Leaves out what migrations, requests, deliveries and the account's own job change by themselves. */
function withoutServerNotes(account: Account): object {
  return {
    ...account,
    formerNames: null,
    endedWebhooks: null,
    resumed: null,
    tokens: account.tokens.map((token) => ({ ...token, lastUsedAt: null })),
    webhooks: (account.webhooks ?? []).map((webhook) => ({
      ...webhook,
      failingSince: null,
      lastFailedAt: null,
      owedFrom: null,
      isQuick: null,
      slowedAt: null,
    })),
  };
}

export const accounts = itemKind<Account | DeletedAccount>()({
  name: "player",
  pk: "player#{player}",
  sk: "account",
  backup: {
    schema: exportedAccount,
    mustMatch: true,
    compared: (data) => ("tokens" in data ? withoutServerNotes(data) : { id: data.id }),
    // Its job had yet to tell apps that their grants have ended, or webhooks what waits.
    attributes: ({ settings, now }, key, data) =>
      data.endedWebhooks || "resumed" in data ? dueAttributes(settings, key, now()) : {},
    paramsIn: ({ id }) => ({ player: id }),
  },
});

export function accountKey(id: string): Key {
  return accounts.key({ player: id });
}

export function accountIn(item: Item | null): Account | null {
  if (!item) return null;
  const data = accounts.read(item);
  return "deletedAt" in data ? null : data;
}

export function isTombstone(item: Item | null): boolean {
  return item !== null && accounts.match(item) !== null && accountIn(item) === null;
}

/** Those who have neither an account nor a tombstone, as after a loss of data. */
export async function playersWithoutItem(table: Table, ids: readonly string[]): Promise<string[]> {
  const wanted = [...new Set(ids)];
  const found = await table.getMany(wanted.map(accountKey));
  return wanted.filter((id) => !found.some(({ pk }) => pk === accountKey(id).pk));
}

export async function loadAccount(table: Table, id: string): Promise<Account | null> {
  return ID_PATTERN.test(id) ? accountIn(await table.get(accountKey(id))) : null;
}

/** Null for a banned player too, who is neither invited, ranked nor told of anything. */
export async function loadActiveAccount(table: Table, id: string): Promise<Account | null> {
  const account = await loadAccount(table, id);
  return account?.bannedAt ? null : account;
}

export async function createAccount(services: Services, account: Account): Promise<void> {
  if (!(await replaceItem(services, null, accounts.item(accountKey(account.id), account))))
    throw new Contended();
}

/**
 * Writes what `change` makes of the newest account. Null where the player doesn't exist. Give `dueAt`
 * for a change that must reach the player's games: the account is then stored as the job that does so.
 */
export async function changeAccount(
  services: Services,
  id: string,
  change: (account: Account) => Account,
  dueAt?: number,
): Promise<Account | null> {
  const key = accountKey(id);
  const item = await modifyItem(services, key, (current) => {
    const account = accountIn(current);
    const next = account && change(account);
    if (!next || next === account) return null;
    const changed = accounts.item(key, next);
    // The job of an earlier change goes on where it was.
    return dueAt === undefined ? { ...current, ...changed } : asJob(services, changed, dueAt);
  });
  return accountIn(item);
}
