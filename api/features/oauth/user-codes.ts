import type { RequestContext } from "../../platform/contract/operation.ts";
import type { Services } from "../../platform/contract/services.ts";
import { modifyItem } from "../../platform/items/modify.ts";
import { spendOn } from "../../platform/limits/quotas.ts";
import { Problem } from "../../platform/problem.ts";
import type { Item } from "../../platform/table/table.ts";
import type { Caller } from "../players/auth.ts";
import { SIGN_IN_PROBLEMS } from "../sign-in/problems.ts";
import type { DeviceRequest } from "./device-flow.ts";
import { deviceItem, deviceKey, deviceRequests } from "./device-flow.ts";
import type { Approver } from "./grant-changes.ts";
import { APP_QUOTAS } from "./limits.ts";

export interface Answer {
  readonly by: Approver;
  readonly approves: boolean;
}

function wasGiven({ answeredBy, outcome }: DeviceRequest, { by, approves }: Answer): boolean {
  const isSameToken = answeredBy?.playerId === by.playerId && answeredBy.tokenId === by.tokenId;
  return isSameToken && approves === (outcome !== "denied");
}

/** A request that waits for an answer, or that has had this very one. */
function openIn(item: Item | null, now: number, answer?: Answer): DeviceRequest | null {
  const request = item && deviceRequests.read(item);
  if (!request || request.expiresAt <= now) return null;
  return request.outcome === "pending" || (answer && wasGiven(request, answer)) ? request : null;
}

function requireOpen(request: DeviceRequest | null): DeviceRequest {
  if (request) return request;
  throw new Problem(
    SIGN_IN_PROBLEMS.not_verified,
    "That code is wrong, used or too old. Check it, or get a new one from the app.",
  );
}

/** Only wrong codes count against the quotas. */
export async function findUserCode(
  { services, address }: RequestContext,
  caller: Caller | null,
  userCode: string,
  answer?: Answer,
): Promise<DeviceRequest> {
  const charges = [
    ...(caller ? [{ quota: APP_QUOTAS.guessesByPlayer, subject: caller.account.id }] : []),
    { quota: APP_QUOTAS.guessesByAddress, subject: address },
  ];
  let request: DeviceRequest | null = null;
  await spendOn(services, charges, async () => {
    request = openIn(await services.table.get(deviceKey(userCode)), services.now(), answer);
    return request ? null : "a wrong guess";
  });
  return requireOpen(request);
}

/** Records the player's approval or denial. Only the first answer counts. */
export async function answerUserCode(
  services: Services,
  userCode: string,
  answer: Answer,
): Promise<void> {
  const key = deviceKey(userCode);
  await modifyItem(services, key, (item) => {
    const request = requireOpen(openIn(item, services.now(), answer));
    if (request.outcome !== "pending") return null;
    const outcome = answer.approves ? answer.by : "denied";
    return deviceItem(key, { ...request, outcome, answeredBy: answer.by });
  });
}
