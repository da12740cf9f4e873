import * as m from "#messages/channels";
import type { Token, Webhook } from "../../sdk/index.ts";
import { listOf } from "../widgets/words.ts";

/** The formats for which a player pastes an address. */
export const ADDRESS_FORMATS = {
  discord: "Discord",
  slack: "Slack",
  ntfy: "ntfy",
  standard: m.kindOwnServer(),
} as const;

export const FORMAT_NAMES: Readonly<Record<Webhook["format"], string>> = {
  ...ADDRESS_FORMATS,
  webpush: m.kindAnotherDevice(),
  email: m.kindEmail(),
};

const GIVEN_NAMES = new Map([
  ["Unknown device", m.unknownDevice()],
  ["Sign-up", m.signUpTokenName()],
  ["Recovery key", m.recoveryKeyTokenName()],
]);

const DEVICE = /^(An app|Edge|Opera|Samsung Internet|Firefox|Chrome|Safari) on (\w+)$/;

/** Where nobody names a token or a passkey, the server does, in English. */
export function deviceName(name: string): string {
  const [, browser, system] = DEVICE.exec(name) ?? [];
  if (!browser || !system) return GIVEN_NAMES.get(name) ?? name;
  return browser === "An app" ? m.appOnSystem({ system }) : m.browserOnSystem({ browser, system });
}

/** Two browsers of one kind get one name, so they are numbered, oldest first. */
export function tokenName(token: Token, tokens: readonly Token[]): string {
  const namesakes = tokens
    .filter(({ name }) => name === token.name)
    .sort((a, b) => a.createdAt.localeCompare(b.createdAt));
  const place = namesakes.findIndex(({ id }) => id === token.id) + 1;
  const name = deviceName(token.name);
  return namesakes.length > 1 ? `${name} #${place}` : name;
}

function channelName({ format, url }: Webhook): string {
  if (format === "webpush") return m.thisStopsPush();
  if (format === "email") return m.thisStopsEmail();
  const host = /^\w+:\/\/(?:[^/]*@)?([^/]+)/.exec(url)?.[1] ?? url;
  return m.thisStopsMessagesTo({ place: format === "standard" ? host : FORMAT_NAMES[format] });
}

/** Which notifications end with a token, as a sentence. */
export function whatStops(webhooks: readonly Webhook[], tokenId: string | undefined): string {
  const ending = webhooks.filter((one) => one.tokenId === tokenId && one.status === "active");
  if (ending.length === 0) return m.nothingStops();
  return m.thisStops({ list: listOf(new Set(ending.map(channelName))) });
}
