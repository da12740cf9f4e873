import type { Services } from "../../platform/contract/services.ts";
import { derivedId, ID_SYNTAX, randomId, sameSecret } from "../../platform/ids.ts";
import { itemKind } from "../../platform/items/item-kind.ts";
import { replaceItem } from "../../platform/items/modify.ts";
import { PROBLEMS, Problem } from "../../platform/problem.ts";
import { TTL_ATTRIBUTE } from "../../platform/table/definition.ts";
import { HOUR, inSeconds } from "../../platform/time.ts";
import type { Account } from "../players/account.ts";
import { loadAccount } from "../players/account.ts";
import type { Caller } from "../players/auth.ts";
import { listsLiveToken } from "../players/tokens/app-tokens.ts";
import { TICKET_LIFETIME } from "./limits.ts";
import type { Stream } from "./sockets.ts";

/** A ticket is signed, not stored. Only its use is recorded, so that it works once. */
export const spentTickets = itemKind<null>()({ name: "ticket", pk: "ticket#{nonce}", sk: "spent" });

/** The player, the token, the expiry, a nonce and the signature. */
const TICKET = new RegExp(
  `^((${ID_SYNTAX})_(${ID_SYNTAX})_(\\d{1,15})_(${ID_SYNTAX}))_(${ID_SYNTAX})$`,
);

function sign({ secret }: Account, claims: string): string {
  return derivedId(`${secret} ticket`, claims);
}

export function issueTicket(
  { now, random }: Services,
  caller: Caller,
): { ticket: string; expiresAt: number } {
  const expiresAt = now() + TICKET_LIFETIME;
  const claims = [caller.account.id, caller.token.id, expiresAt, randomId(random)].join("_");
  return { ticket: `${claims}_${sign(caller.account, claims)}`, expiresAt };
}

/** Spends a ticket on the socket `id`, or throws `unauthorized`. */
export async function redeemTicket(
  services: Services,
  ticket: string,
  id: string,
): Promise<Stream> {
  const [, claims = "", playerId = "", tokenId = "", expiresAt, nonce = "", signature = ""] =
    TICKET.exec(ticket) ?? [];
  const now = services.now();
  const account = Number(expiresAt) > now ? await loadAccount(services.table, playerId) : null;
  if (
    account &&
    listsLiveToken(account, tokenId, now) &&
    sameSecret(signature, sign(account, claims))
  ) {
    const spent = spentTickets.item(spentTickets.key({ nonce }), null);
    const item = { ...spent, [TTL_ATTRIBUTE]: inSeconds(now + HOUR) };
    if (await replaceItem(services, null, item, false))
      return { id, playerId, tokenId, openedAt: now };
  }
  throw new Problem(
    PROBLEMS.unauthorized,
    "The ticket is wrong, used or expired. POST /v1/me/stream gives you another.",
  );
}
