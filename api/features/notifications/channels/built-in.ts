import type { Channel } from "../channel.ts";
import { declareChannel } from "../channel.ts";
import { discordTransport, ntfyTransport, slackTransport } from "./chats.ts";
import { standardTransport } from "./standard.ts";

const CHAT = { delaySeconds: 60, secretUrl: true } as const;

export const BUILT_IN_CHANNELS: readonly Channel[] = [
  declareChannel({
    format: "standard",
    delaySeconds: 0,
    secretUrl: false,
    transport: standardTransport,
  }),
  declareChannel({
    ...CHAT,
    format: "discord",
    hosts: /(^|\.)discord(app)?\.com$/,
    mention: {
      pattern: /^\d{1,20}$/,
      expected: "A Discord user ID is a long number, not their name.",
    },
    transport: discordTransport,
  }),
  declareChannel({
    ...CHAT,
    format: "slack",
    hosts: /^hooks\.slack(-gov)?\.com$/,
    mention: {
      pattern: /^[UW][A-Z0-9]{2,20}$/,
      expected: "A Slack member ID looks like U012AB3CD, and is not their name.",
    },
    transport: slackTransport,
  }),
  declareChannel({
    ...CHAT,
    format: "ntfy",
    hosts: /^ntfy\.sh$/,
    transport: ntfyTransport,
  }),
];
