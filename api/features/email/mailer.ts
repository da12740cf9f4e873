import type { Access } from "../../platform/contract/operation.ts";
import type { Services } from "../../platform/contract/services.ts";
import { PROBLEMS, Problem } from "../../platform/problem.ts";
import type { AttemptReport } from "../notifications/channel.ts";

declare module "../../platform/contract/services.ts" {
  interface Host {
    /** Left out where the host has not set up mail. */
    readonly mailer?: Mailer | undefined;
  }
}

export interface Mail {
  readonly to: string;
  readonly subject: string;
  /** The tag of the language that it is written in. */
  readonly language: string;
  readonly text: string;
  readonly html: string;
  readonly messageId?: string;
  /** The message id that every mail of one thread refers to. */
  readonly thread?: string | undefined;
  /** Takes RFC 8058's one-click POST. */
  readonly unsubscribeUrl?: string;
}

/** It never throws, and ends within `ATTEMPT_TIMEOUT`. */
export type Mailer = (mail: Mail, stopping?: AbortSignal) => Promise<AttemptReport>;

export function requireMail({ mailer }: Services): void {
  if (!mailer) throw new Problem(PROBLEMS.not_enabled, "This server's host hasn't set up email.");
}

/**
 * Refuses when mail isn't set up. It does so before validating the body, since no body could
 * succeed.
 */
export function withMail<Caller>(access: Access<Caller>): Access<Caller> {
  return {
    ...access,
    async admit(request, countAgainst) {
      const caller = await access.admit(request, countAgainst);
      requireMail(request.services);
      return caller;
    },
  };
}
