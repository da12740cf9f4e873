import { invalid } from "../../platform/problem.ts";
import type { Channel } from "../notifications/channel.ts";
import { declareChannel } from "../notifications/channel.ts";
import { emailTransport } from "./email-transport.ts";
import { requireMail } from "./mailer.ts";

export const emailChannel: Channel = declareChannel({
  format: "email",
  // A mail can't be taken back, so it waits longer than a chat line in case the player moves first.
  delaySeconds: 300,
  oneTalkUntilRead: true,
  secretUrl: false,
  subscription: {
    max: 1,
    of: "email subscription",
    async destination(services, { account, token }, { url }) {
      requireMail(services);
      if (url !== undefined)
        throw invalid({
          pointer: "/url",
          detail: "Leave it out. Mail goes to your confirmed address.",
        });
      if (!account.emailDigest)
        throw invalid({ pointer: "/format", detail: "Confirm an email address first." });
      // The address is left out, since a token may see webhooks and not the account. Mail reaches
      // only the player, so it needn't end when the device that asked for it signs out.
      return { url: "mailto:", outlivesToken: token.kind === "device" };
    },
  },
  transport: emailTransport,
});
