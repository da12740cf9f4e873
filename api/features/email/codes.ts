import type { ItemKind } from "../../platform/contract/item-kind.ts";
import type { Services } from "../../platform/contract/services.ts";
import { sameSecret } from "../../platform/ids.ts";
import { itemKind } from "../../platform/items/item-kind.ts";
import { modifyItem } from "../../platform/items/modify.ts";
import { asJob } from "../../platform/jobs/due.ts";
import { Problem } from "../../platform/problem.ts";
import type { Key } from "../../platform/table/table.ts";
import { MINUTE } from "../../platform/time.ts";
import { SIGN_IN_PROBLEMS } from "../sign-in/problems.ts";

export const CODE_LIFETIME = 15 * MINUTE;
const TRIES_EACH = 5;
const TRIES_IN_ALL = 100;
const SHORT_DIGITS = 8;

export interface MailedCode {
  readonly code: string;
  readonly expiresAt: number;
  /** For all callers together. It is 0 once the code has been used. */
  readonly triesLeft: number;
  /** Who made each wrong try since they last asked for the code. */
  readonly misses?: readonly string[];
  /** The address to confirm. A sign-in code has none, so that an unknown one is never stored. */
  readonly address?: string | undefined;
  /** The mail server refused the mailbox. */
  readonly refused?: boolean;
}

/** Whoever asks for a code or enters one. */
export interface Claimant {
  /** Each has five tries of their own, so that a stranger's guesses cost the owner none. */
  readonly id: string;
  /** The mailbox's tries are used up, so only a code that is too long to guess will do. */
  readonly needsLongCode?: boolean;
}

export const confirmationCodes = itemKind<MailedCode>()({
  name: "confirmationCode",
  pk: "player#{player}",
  sk: "email-code",
});

export const signInCodes = itemKind<MailedCode>()({
  name: "signInCode",
  pk: "email#{address}",
  sk: "code",
});

function randomDigits({ random }: Services): string {
  return String(random(6).readUIntBE(0, 6) % 10 ** SHORT_DIGITS).padStart(SHORT_DIGITS, "0");
}

function usableCode(
  { now }: Services,
  stored: MailedCode | null,
  { needsLongCode }: Claimant,
): MailedCode | null {
  if (!stored || stored.triesLeft === 0 || stored.expiresAt <= now()) return null;
  return needsLongCode && stored.code.length === SHORT_DIGITS ? null : stored;
}

export interface CodeRequest extends Claimant {
  readonly address?: string;
  /** The mailbox has had many codes today, so it gets another mail only as the last one expires. */
  readonly paced?: boolean;
}

/**
 * A code that still works is mailed again, so that no request ends one that is on its way. A job
 * mails it, so a request does the same work whether or not the address is known, and never waits for
 * the mail server.
 */
export async function issueCode(
  services: Services,
  kind: ItemKind<MailedCode>,
  key: Key,
  request: CodeRequest,
): Promise<void> {
  const { id, address, needsLongCode, paced } = request;
  const expiresAt = services.now() + CODE_LIFETIME;
  await modifyItem(services, key, (item) => {
    const live = usableCode(services, item && kind.read(item), request);
    if (!live || live.address !== address) {
      const code = randomDigits(services) + (needsLongCode ? randomDigits(services) : "");
      return asJob(services, kind.item(key, { code, expiresAt, triesLeft: TRIES_IN_ALL, address }));
    }
    const again = {
      ...live,
      misses: (live.misses ?? []).filter((by) => by !== id),
      refused: false,
    };
    if (!paced) return asJob(services, kind.item(key, { ...again, expiresAt }));
    // The job stays due at the old expiry. It then finds the code alive, and mails it.
    const extended = live.expiresAt > expiresAt ? live.expiresAt : live.expiresAt + CODE_LIFETIME;
    return { ...item, ...kind.item(key, { ...again, expiresAt: extended }) };
  });
}

export function wrongCode(): Problem {
  return new Problem(
    SIGN_IN_PROBLEMS.not_verified,
    "That code doesn't work. A code is good once, for 15 minutes and five tries. Check it, or ask again.",
  );
}

/** Each try is stored before it is answered, so that concurrent guesses all count. */
export async function redeemCode(
  services: Services,
  kind: ItemKind<MailedCode>,
  key: Key,
  claimant: Claimant,
  given: string,
): Promise<MailedCode> {
  const outcome: { redeemed?: MailedCode | undefined } = {};
  await modifyItem(services, key, (item) => {
    outcome.redeemed = undefined;
    const live = usableCode(services, item && kind.read(item), claimant);
    if (!live) return null;
    const { code, triesLeft, misses = [] } = live;
    if (misses.filter((by) => by === claimant.id).length >= TRIES_EACH) return null;
    if (sameSecret(given, code)) {
      outcome.redeemed = live;
      return { ...item, ...kind.item(key, { ...live, triesLeft: 0 }) };
    }
    if (code.length > SHORT_DIGITS) return null;
    const missed = { ...live, triesLeft: triesLeft - 1, misses: [...misses, claimant.id] };
    return { ...item, ...kind.item(key, missed) };
  });
  if (!outcome.redeemed) throw wrongCode();
  return outcome.redeemed;
}

/** Whether the mail server refused the address that the player is confirming. */
export async function wasRefused({ table }: Services, player: string): Promise<boolean> {
  const item = await table.get(confirmationCodes.key({ player }));
  return item !== null && confirmationCodes.read(item).refused === true;
}
