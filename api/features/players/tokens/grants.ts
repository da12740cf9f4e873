import * as z from "zod";
import type { Services } from "../../../platform/contract/services.ts";
import { lazySchema } from "../../../platform/http/schema.ts";
import { digest } from "../../../platform/ids.ts";
import { itemKind } from "../../../platform/items/item-kind.ts";
import { modifyItem, replaceItem } from "../../../platform/items/modify.ts";
import { TTL_ATTRIBUTE } from "../../../platform/table/definition.ts";
import { queryAll } from "../../../platform/table/pages.ts";
import type { Attributes, Item } from "../../../platform/table/table.ts";
import { DAY, inSeconds, iso } from "../../../platform/time.ts";
import type { Account } from "../account.ts";
import { changeAccount } from "../account.ts";
import { listsToken, shortId } from "./app-tokens.ts";
import type { Scope, Token } from "./token.ts";
import { hashOf } from "./token.ts";

export const APP_SCOPES = ["read", "play", "webhooks"] as const satisfies readonly Scope[];

export type AppScope = (typeof APP_SCOPES)[number];

/** Who asks, and for what. */
export interface AppRequest {
  readonly clientId: string;
  readonly scopes: readonly AppScope[];
}

export interface Grant extends AppRequest {
  /** Also the id of the grant's token. */
  readonly id: string;
  readonly hash: string;
  readonly createdAt: string;
  readonly lastUsedAt: string;
}

/** The API's function on AWS may delete nothing, so an ended grant is blanked, and left to expire. */
interface EndedGrant {
  readonly endedAt: string;
}

function expiryOf({ endedAt }: EndedGrant): Attributes {
  return { [TTL_ATTRIBUTE]: inSeconds(Date.parse(endedAt)) };
}

/** A grant works only while its player's account lists it. */
export const grants = itemKind<Grant | EndedGrant>()({
  name: "grant",
  pk: "grant#{player}",
  sk: "{grant}",
  backup: {
    schema: lazySchema(() => {
      const [text, time] = [z.string(), z.iso.datetime()];
      const scopes = z.array(z.enum(APP_SCOPES));
      return z.union([
        z.object({ endedAt: time }),
        z.object({
          id: text,
          hash: text,
          clientId: text,
          scopes,
          createdAt: time,
          lastUsedAt: time,
        }),
      ]);
    }),
    attributes: (_host, _key, data) => ("endedAt" in data ? expiryOf(data) : {}),
  },
});

function grantIn(item: Item | null): Grant | null {
  const data = item && grants.read(item);
  return data && !("endedAt" in data) ? data : null;
}

/** A grant's id is derived from its token's secret, so that one read finds the grant. */
export function grantIdOf(secret: string): string {
  return digest(secret, 22);
}

export async function storedGrants({ table }: Services, player: string): Promise<Grant[]> {
  const found: Grant[] = [];
  for await (const item of queryAll(table, { pk: grants.key({ player, grant: "" }).pk })) {
    const grant = grantIn(item);
    if (grant) found.push(grant);
  }
  return found;
}

async function blankGrant(services: Services, player: string, grant: string): Promise<void> {
  const key = grants.key({ player, grant });
  const ended = { endedAt: iso(services.now()) };
  await modifyItem(
    services,
    key,
    (item) => grantIn(item) && { ...grants.item(key, ended), ...expiryOf(ended) },
  );
}

export async function findAppToken(
  services: Services,
  account: Account,
  secret: string,
): Promise<Token | null> {
  const id = grantIdOf(secret);
  if (!listsToken(account, id)) return null;
  const item = await services.table.get(grants.key({ player: account.id, grant: id }));
  const grant = grantIn(item);
  if (!item || grant?.hash !== hashOf(secret)) return null;
  const isStale = services.now() - Date.parse(grant.lastUsedAt) >= DAY;
  const lastUsedAt = isStale ? iso(services.now()) : grant.lastUsedAt;
  // A full disk must not stop an app from reading. The next request tries again.
  if (isStale)
    await replaceItem(services, item, grants.item(item, { ...grant, lastUsedAt })).catch(
      () => null,
    );
  const { clientId: name, scopes, createdAt, hash } = grant;
  return { id, name, scopes, createdAt, expiresAt: null, hash, kind: "app", lastUsedAt };
}

/** The account with only these grants. The webhooks of the others wait for its job to tell them, if they asked. */
export function withOnlyApps(
  account: Account,
  appTokenIds: readonly string[],
  endedAt: number,
): Account {
  if (appTokenIds.length === (account.appTokenIds ?? []).length) return account;
  const rest = { ...account, appTokenIds };
  const webhooks = (account.webhooks ?? []).filter(
    ({ byApp, token }) => !byApp || listsToken(rest, token.id),
  );
  const ended = (account.webhooks ?? [])
    .filter((webhook) => !webhooks.includes(webhook) && webhook.events.includes("grant.revoked"))
    .map((webhook) => ({ ...webhook, endedAt }));
  const endedWebhooks = [...(account.endedWebhooks ?? []), ...ended];
  return { ...rest, webhooks, ...(ended.length > 0 && { endedWebhooks }) };
}

async function keepGrants(
  services: Services,
  playerId: string,
  stays: (listed: string) => boolean,
): Promise<void> {
  const now = services.now();
  const change = (account: Account): Account =>
    withOnlyApps(account, (account.appTokenIds ?? []).filter(stays), now);
  await changeAccount(services, playerId, change, now);
}

/** One write ends the token and its streams, and deletes its webhooks. */
export async function endGrant(services: Services, playerId: string, id: string): Promise<void> {
  await keepGrants(services, playerId, (listed) => listed !== shortId(id));
  await blankGrant(services, playerId, id);
}

export async function endAllGrants(services: Services, playerId: string): Promise<void> {
  const stored = await storedGrants(services, playerId);
  await keepGrants(services, playerId, () => false);
  for (const { id } of stored) await blankGrant(services, playerId, id);
}
