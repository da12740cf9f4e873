import { createHash } from "node:crypto";
import type { RequestContext } from "../../platform/contract/operation.ts";
import type { Host } from "../../platform/contract/services.ts";
import { keyReused } from "../../platform/http/idempotency-key.ts";
import type { Random } from "../../platform/ids.ts";
import { digest } from "../../platform/ids.ts";
import { HOUR } from "../../platform/time.ts";
import type { Account } from "./account.ts";
import type { Caller } from "./auth.ts";
import { secretIn } from "./auth.ts";

/** That a request with an idempotency key was carried out, and when. Both texts are digests. */
type AccountReceipt = readonly [key: string, request: string, at: number];

declare module "./account.ts" {
  interface Account {
    /** Here, so that one write both makes a token or a webhook and records its key. */
    readonly receipts?: readonly AccountReceipt[] | undefined;
  }
}

const RECEIPT_LIFETIME = HOUR;
const MOST_RECEIPTS = 100;

/** What a request makes its thing from. A repeat gets the same time and the same random bytes. */
export interface Making extends Pick<Host, "now" | "random"> {
  /** The thing was made before, so it is only to be described again. */
  readonly repeated: boolean;
  /** To be applied first, in the write that makes the thing. */
  withReceipt(account: Account): Account;
}

interface KeyedRequest extends Pick<RequestContext, "services" | "header"> {
  readonly caller: Caller;
  readonly idempotencyKey: string | null;
}

/** Another copy of the request was written first. */
class Overtaken extends Error {
  readonly account: Account;

  constructor(account: Account) {
    super("A copy of this request came first.");
    this.account = account;
  }
}

export function withoutOldReceipts(account: Account, now: number): Account {
  const { receipts = [], ...rest } = account;
  const live = receipts.filter(([, , at]) => now - at <= RECEIPT_LIFETIME);
  return live.length > 0 ? { ...rest, receipts: live } : rest;
}

function seededRandom(seed: string): Random {
  let draws = 0;
  return (bytes) =>
    createHash("shake256", { outputLength: bytes }).update(`${draws++} ${seed}`).digest();
}

/**
 * Makes something lasting once for each idempotency key, and gives a repeat the same answer. No
 * secret is stored for that: it is derived again from the account's salt, the calling token and
 * the key. `asked` tells this request from any other that uses its key.
 */
export async function makeOnce<Made extends object>(
  { services, header, caller, idempotencyKey }: KeyedRequest,
  asked: unknown,
  make: (making: Making) => Promise<Made>,
): Promise<Made & { readonly repeated: boolean }> {
  const at = services.now();
  if (idempotencyKey === null) {
    const { random } = services;
    const making = { now: () => at, random, repeated: false };
    return { ...(await make({ ...making, withReceipt: (account) => account })), repeated: false };
  }
  // Keyed by the calling token's secret, since a request may hold a password that is easy to guess.
  const owner = `${caller.account.secret} ${secretIn(header("authorization") ?? "")}`;
  const key = digest(`${owner} ${idempotencyKey}`, 10);
  const request = digest(`${owner} ${JSON.stringify(asked)}`, 6);
  const receiptIn = (account: Account): AccountReceipt | undefined =>
    withoutOldReceipts(account, at).receipts?.find(([known]) => known === key);

  function withReceipt(account: Account): Account {
    if (receiptIn(account)) throw new Overtaken(account);
    const { receipts = [] } = withoutOldReceipts(account, at);
    return {
      ...account,
      receipts: [...receipts, [key, request, at] as const].slice(-MOST_RECEIPTS),
    };
  }

  async function attempt(account: Account): Promise<Made & { readonly repeated: boolean }> {
    const receipt = receiptIn(account);
    const [, firstRequest, madeAt] = receipt ?? [key, request, at];
    if (firstRequest !== request) throw keyReused();
    const random = seededRandom(`${owner} ${madeAt} ${idempotencyKey}`);
    const repeated = receipt !== undefined;
    return { ...(await make({ now: () => madeAt, random, repeated, withReceipt })), repeated };
  }

  return attempt(caller.account).catch((error: unknown) => {
    if (error instanceof Overtaken) return attempt(error.account);
    throw error;
  });
}
