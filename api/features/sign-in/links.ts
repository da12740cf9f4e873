import type { Services } from "../../platform/contract/services.ts";
import { randomId } from "../../platform/ids.ts";
import { spend } from "../../platform/limits/quotas.ts";
import { Problem } from "../../platform/problem.ts";
import { iso } from "../../platform/time.ts";
import type { Account } from "../players/account.ts";
import type { Caller } from "../players/auth.ts";
import { changeOwnAccount } from "../players/auth.ts";
import { withUse } from "../players/tokens/last-use.ts";
import { hashOf, isLive } from "../players/tokens/token.ts";
import { LINK_LIFETIME, MAX_LINKS, SIGN_IN_QUOTAS } from "./limits.ts";
import { SIGN_IN_PROBLEMS } from "./problems.ts";
import type { Proof } from "./sign-in.ts";

interface SignInLink {
  readonly hash: string;
  readonly expiresAt: string;
  /** The token that made it. The link ends with it. */
  readonly tokenId: string;
}

declare module "../players/account.ts" {
  interface Account {
    /**
     * Links are kept in the account, so that one write both uses a link up and adds the device's
     * token.
     */
    readonly links?: readonly SignInLink[];
  }
}

const CODE_PATTERN = /^ml_([0-9A-Za-z]{22})_[0-9A-Za-z]{22}$/;

function liveLinks({ links = [], tokens }: Account, now: number): SignInLink[] {
  return links.filter((link) => isLive(link, now) && tokens.some(({ id }) => id === link.tokenId));
}

export async function addLink(
  services: Services,
  caller: Caller,
): Promise<{ code: string; expiresAt: string }> {
  const now = services.now();
  const code = `ml_${caller.account.id}_${randomId(services.random)}`;
  const link = {
    hash: hashOf(code),
    expiresAt: iso(now + LINK_LIFETIME),
    tokenId: caller.token.id,
  };
  await spend(services, SIGN_IN_QUOTAS.additions, caller.account.id);
  await changeOwnAccount(services, caller, (account) => ({
    // Mark the caller's token as just used, so that the new device doesn't evict it at the cap.
    ...withUse(account, caller.token.id, now),
    links: [...liveLinks(account, now), link].slice(-MAX_LINKS),
  }));
  return { code, expiresAt: link.expiresAt };
}

export function linkProof(code: string, now: number): Proof {
  const refusal = new Problem(
    SIGN_IN_PROBLEMS.not_verified,
    "This link doesn't work. A link is good once, for ten minutes. Make a new one on a device that is signed in.",
  );
  const playerId = CODE_PATTERN.exec(code)?.[1];
  if (!playerId) throw refusal;
  const hash = hashOf(code);
  return {
    playerId,
    refusal,
    admit(account) {
      const live = liveLinks(account, now);
      const links = live.filter((link) => link.hash !== hash);
      return links.length < live.length ? { ...account, links } : null;
    },
  };
}
