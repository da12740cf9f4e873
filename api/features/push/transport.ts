import { DAY, SECOND } from "../../platform/time.ts";
import type { GameView } from "../games/views/present.ts";
import type { AttemptReport, Transport } from "../notifications/channel.ts";
import type { FinalStatuses } from "../notifications/channels/http-report.ts";
import { httpReport } from "../notifications/channels/http-report.ts";
import { openTurnOf, pushMessage } from "./message.ts";
import { vapidAuthorization } from "./vapid.ts";

const KEPT_UNDELIVERED = 7 * DAY;

/** A turn's message is of no use after its deadline. Windows refuses a TTL of 0. */
function secondsToLive(turn: GameView | null, now: number): number {
  const deadline = turn?.turn?.deadline;
  const left = deadline ? Date.parse(deadline) - now : KEPT_UNDELIVERED;
  return Math.max(1, Math.ceil(Math.min(left, KEPT_UNDELIVERED) / SECOND));
}

/** A retry would carry the same token and body, so it would be refused again. */
const FINALS: FinalStatuses = {
  400: "refused",
  401: "refused",
  403: "refused",
  404: "gone",
  413: "refused",
};

const KEY_LOST: AttemptReport = {
  result: "gone",
  statusCode: null,
  retryAfter: null,
  error: "The server no longer has the key that this browser subscribed with.",
};

export const pushTransport: Transport = {
  compose: pushMessage,
  async send(services, notification, body) {
    const { url, keys, pushKeyId } = notification.webhook;
    const authorization = pushKeyId && (await vapidAuthorization(services, pushKeyId, url));
    if (!keys || !authorization) return KEY_LOST;
    const turn = openTurnOf(notification);
    const { generateRequestDetails } = await import("web-push");
    const request = generateRequestDetails({ endpoint: url, keys }, body, {
      // Given `vapidDetails`, it would sign a new token for each message.
      headers: { Authorization: authorization },
      TTL: secondsToLive(turn, services.now()),
      urgency: turn ? "high" : "normal",
      // No `topic`: Google lets only one message with a topic through every three minutes, after 20.
    });
    const reply = await services.send({ url, body: request.body, headers: request.headers });
    return httpReport(reply, FINALS);
  },
};
