import type { Services } from "../../platform/contract/services.ts";
import type { Infer } from "../../platform/http/schema.ts";
import type { Random } from "../../platform/ids.ts";
import { digest, randomId } from "../../platform/ids.ts";
import { itemKind } from "../../platform/items/item-kind.ts";
import { replaceItem } from "../../platform/items/modify.ts";
import { LOST_RACE, retryLostRaces } from "../../platform/table/conditional-writes.ts";
import { TTL_ATTRIBUTE } from "../../platform/table/definition.ts";
import type { Item, Key } from "../../platform/table/table.ts";
import { HOUR, inSeconds, SECOND } from "../../platform/time.ts";
import { endGrant } from "../players/tokens/grants.ts";
import { hashOf } from "../players/tokens/token.ts";
import type { deviceCodeForm } from "./forms.ts";
import type { Approver, IssuedGrant } from "./grant-changes.ts";
import { addGrant } from "./grant-changes.ts";
import { DEVICE_CODE_LIFETIME, POLL_SECONDS } from "./limits.ts";
import { OAuthError } from "./oauth-error.ts";
import type { AskedAccess } from "./parameters.ts";

export interface DeviceRequest extends AskedAccess {
  /** The hash of the device code. */
  readonly hash: string;
  readonly expiresAt: number;
  readonly intervalSeconds: number;
  readonly polledAt: number;
  readonly outcome: "pending" | "denied" | "collected" | Approver;
  /** Who approved or denied it, so that they may repeat an answer whose reply was lost. */
  readonly answeredBy?: Approver;
}

export const deviceRequests = itemKind<DeviceRequest>()({
  name: "device-request",
  pk: "code#{digest}",
  sk: "device",
});

/** RFC 8628's letters: no vowels, so that a code spells no word. Eight of them are 34 bits. */
const LETTERS = "BCDFGHJKLMNPQRSTVWXZ";
const USER_CODE_LENGTH = 8;

/** A person may type it in lower case, and with any dashes or spaces. */
export function deviceKey(userCode: string): Key {
  return deviceRequests.key({
    digest: digest(userCode.toUpperCase().replace(/[\s\u2010-\u2015-]/g, ""), 22),
  });
}

/**
 * The item is kept for an hour after the code expires, so that a late poll is told that it has
 * expired.
 */
export function deviceItem(key: Key, request: DeviceRequest): Item {
  return {
    ...deviceRequests.item(key, request),
    [TTL_ATTRIBUTE]: inSeconds(request.expiresAt + HOUR),
  };
}

function newUserCode(random: Random): string {
  const letters = Array.from(
    { length: USER_CODE_LENGTH },
    () => LETTERS[random(4).readUInt32BE() % LETTERS.length],
  );
  return letters.join("").replace(/^..../, "$&-");
}

/** The device code contains the user code, so that either code finds the same item. */
export function startDeviceRequest(
  services: Services,
  request: AskedAccess,
): Promise<{ userCode: string; deviceCode: string }> {
  return retryLostRaces(async () => {
    const userCode = newUserCode(services.random);
    const deviceCode = `md_${userCode}_${randomId(services.random, 32)}`;
    const item = deviceItem(deviceKey(userCode), {
      ...request,
      hash: hashOf(deviceCode),
      expiresAt: services.now() + DEVICE_CODE_LIFETIME,
      intervalSeconds: POLL_SECONDS,
      polledAt: 0,
      outcome: "pending",
    });
    return (await replaceItem(services, null, item)) ? { userCode, deviceCode } : LOST_RACE;
  });
}

/** A poll may be a second early, since the one before may have been slow to arrive. */
async function recordPoll(
  services: Services,
  item: Item,
  request: DeviceRequest,
): Promise<OAuthError> {
  const polledAt = services.now();
  const early = polledAt - request.polledAt < (request.intervalSeconds - 1) * SECOND;
  const intervalSeconds = request.intervalSeconds + (early ? 5 : 0);
  await replaceItem(
    services,
    item,
    deviceItem(item, { ...request, polledAt, intervalSeconds }),
    false,
  );
  return early
    ? new OAuthError("slow_down", `Wait ${intervalSeconds} seconds between requests.`)
    : new OAuthError("authorization_pending", "The player has not answered yet.");
}

export async function redeemDeviceCode(
  services: Services,
  form: Infer<typeof deviceCodeForm>,
): Promise<IssuedGrant> {
  const item = await services.table.get(deviceKey(form.device_code.split("_")[1] ?? ""));
  const request = item && deviceRequests.read(item);
  if (!item || request?.hash !== hashOf(form.device_code) || request.clientId !== form.client_id)
    throw new OAuthError("invalid_grant", "The device_code is wrong, or is for another client_id.");
  const { outcome } = request;
  if (outcome === "collected")
    throw new OAuthError("invalid_grant", "The device_code was used before.");
  if (outcome === "denied") throw new OAuthError("access_denied", "The player said no.");
  if (request.expiresAt <= services.now())
    throw new OAuthError("expired_token", "The code has expired. Start again.");
  if (outcome === "pending") throw await recordPoll(services, item, request);
  const issued = await addGrant(services, outcome, request);
  if (await replaceItem(services, item, deviceItem(item, { ...request, outcome: "collected" })))
    return issued;
  await endGrant(services, outcome.playerId, issued.grant.id);
  return redeemDeviceCode(services, form);
}
