import type { Feature, Tag } from "../../feature.ts";
import type { ItemKind } from "../../platform/contract/item-kind.ts";
import type { JobKind } from "../../platform/contract/job-kind.ts";
import { changeAccount } from "../players/account.ts";
import { addressClaims, claimJob } from "./claims.ts";
import type { MailedCode } from "./codes.ts";
import { confirmationCodes, signInCodes } from "./codes.ts";
import { addressLists, releaseAddresses, withoutEmail } from "./email-address.ts";
import { emailChannel } from "./email-channel.ts";
import { mailCode } from "./mail-code.ts";
import { emailOperations } from "./routes.ts";
import { emailSignInOperations } from "./sign-in-routes.ts";
import { unsubscribeOperations } from "./unsubscribe.ts";

const EMAIL_TAG: Tag = {
  name: "Email",
  description: "Signing in by a mailed code, where `GET /server` says that mail works.",
};

function codeJob(kind: ItemKind<MailedCode>): JobKind {
  return {
    item: kind,
    outbound: () => ({ destination: kind.name, owner: kind.name }),
    run: (services, item) => mailCode(services, kind, item),
  };
}

export const email: Feature = {
  name: "email",
  tag: EMAIL_TAG,
  operations: [...emailOperations, ...emailSignInOperations, ...unsubscribeOperations],
  items: [addressLists, addressClaims, confirmationCodes, signInCodes],
  jobs: [claimJob, codeJob(confirmationCodes), codeJob(signInCodes)],
  channels: [emailChannel],
  hasWayIn: ({ mailer }, { emailDigest }) => mailer !== undefined && emailDigest !== undefined,
  async revokeAccess(services, playerId) {
    await changeAccount(services, playerId, withoutEmail);
    await releaseAddresses(services, playerId);
  },

  describeServer: async ({ mailer }) => ({ email: mailer !== undefined }),
};
