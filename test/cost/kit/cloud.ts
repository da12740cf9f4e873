import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { FEATURES } from "../../../api/app.ts";
import { seededRandom } from "../../../api/hosts/in-process.ts";
import { gatewayApi } from "../../../api/hosts/lambda/api.ts";
import { LAMBDA_DEFAULTS, lambdaServices } from "../../../api/hosts/lambda/host.ts";
import { httpHandler } from "../../../api/hosts/lambda/http-handler.ts";
import { runMessages } from "../../../api/hosts/lambda/messages.ts";
import { metricLogger } from "../../../api/hosts/lambda/metrics.ts";
import { handleSocketEvent } from "../../../api/hosts/lambda/socket-events.ts";
import { reactToRecords } from "../../../api/hosts/lambda/stream.ts";
import { sweep } from "../../../api/hosts/lambda/sweep.ts";
import { prepareStorage } from "../../../api/migrations/record.ts";
import { SYSTEM } from "../../../api/platform/contract/services.ts";
import { readSettings } from "../../../api/platform/settings/settings.ts";
import { REACT_ATTRIBUTE } from "../../../api/platform/table/definition.ts";
import { MINUTE } from "../../../api/platform/time.ts";
import { gatewayEvent } from "../../infra/kit/gateway-event.ts";
import { startDynalite } from "../../kit/dynalite.ts";
import { meteredTable } from "./meter.ts";

const START = Date.parse("2030-01-01T12:00:00Z");

/** In a cold process nothing is cached. A warm one has served the game's last request too. */
export type Warmth = "cold" | "warm";

const THINKING_TIME = 10_000;
const INVOCATION = { requestId: "metered", lastStart: Number.POSITIVE_INFINITY };

/**
 * The Lambda host's own code on a metered table. Each request, stream record and message is an
 * invocation of its own, which is the dearest way that Lambda can batch them. `receiverMs` is how
 * long the server sees a receiver take, which decides whether its deliveries go through the queue.
 */
export async function meteredCloud(warmth: Warmth, { receiverMs = 0 } = {}) {
  const dynalite = await startDynalite();
  const meter = await meteredTable(dynalite.endpoint);
  const [invocations, messages, notifications] = [[], [], []];
  let [now, sent, frames, bytesOut] = [START, 0, 0, 0];
  const written = new Set();
  const parts = {
    ...SYSTEM,
    features: FEATURES,
    send,
    table: meter.table,
    settings: readSettings({}, { ...LAMBDA_DEFAULTS, publicUrl: "https://cards.example.com" }),
    now: () => now,
    random: seededRandom("cost"),
    // Apart from the ids, so that a change in the number of writes deals no other games.
    dealing: seededRandom("deals"),
    log: metricLogger(FEATURES, "Metered", (text) => {
      const { error, _aws } = JSON.parse(text);
      if (error) throw new Error(error);
      for (const { Name } of _aws?.CloudWatchMetrics[0].Metrics ?? []) written.add(Name);
    }),
    sockets: {
      url: () => "wss://stream.example.com/live",
      async send(_id, text) {
        frames++;
        bytesOut += text.length;
        return true;
      },
      close: async () => {},
    },
    queue: {
      async send(outgoing) {
        sent += outgoing.length;
        messages.push(...outgoing);
      },
      // It waits, as a long poll does, or a slow job would never get its turn.
      take: () => sleep(50, []),
    },
  };
  const kept = {};
  async function send({ body }) {
    notifications.push(JSON.parse(body));
    bytesOut += body.length;
    now += receiverMs;
    return { statusCode: 204, retryAfter: null, error: null };
  }

  async function invoke(name: "api" | "react" | "jobs" | "sockets", work, label = name) {
    if (warmth === "cold" || !kept[name]) kept[name] = lambdaServices(parts);
    // A process reads the record of migrations once, as a part of its start.
    await prepareStorage(kept[name]);
    const told = notifications.length;
    [sent, frames, bytesOut] = [0, 0, 0];
    written.clear();
    const { result, tally } = await meter.measure(() => work(kept[name]));
    const webhooks = notifications.length - told;
    invocations.push({
      name,
      label,
      ...tally,
      messages: sent,
      webhooks,
      frames,
      bytesOut,
      metrics: [...written],
    });
    return result;
  }

  async function request(label: string, token: string | null, method: string, path: string, body?) {
    now += THINKING_TIME;
    // As the SDK and the mat send them.
    const headers = {
      ...(token && { Authorization: `Bearer ${token}` }),
      "Accept-Encoding": "gzip, deflate",
      "Idempotency-Key": String(now),
    };
    const answer = async (services) => {
      const event = gatewayEvent(method, path, headers, Buffer.from(JSON.stringify(body) ?? ""));
      const result = await httpHandler(gatewayApi(services))(event);
      const bytes = Buffer.from(result.body, result.isBase64Encoded ? "base64" : "utf8");
      const text = String(result.headers["content-encoding"] ? gunzipSync(bytes) : bytes);
      if (result.statusCode >= 300) throw new Error(`${label} failed: ${text}`);
      bytesOut += bytes.length;
      return JSON.parse(text);
    };
    const answered = await invoke("api", answer, label);
    // A job may commit too, as where autoplay makes more moves than one request may.
    do {
      for (const NewImage of meter.inserted.splice(0).filter((item) => item[REACT_ATTRIBUTE])) {
        const event = { Records: [{ dynamodb: { NewImage } }] };
        await invoke("react", (services) => reactToRecords(services, event, "metered"));
      }
      for (const message of messages.splice(0))
        await invoke("jobs", (services) => runMessages(services, [message], INVOCATION));
    } while (meter.inserted.some((item) => item[REACT_ATTRIBUTE]));
    return answered;
  }

  /** Opens a player's stream as the gateway would, and answers how to close it. */
  async function openStream(label: string, token: string) {
    const { url } = await request(label, token, "POST", "/v1/me/stream", {});
    const queryStringParameters = Object.fromEntries(new URL(url).searchParams);
    const connectionId = `socket-${now}`;
    const event = (eventType, body?) => {
      const requestContext = { eventType, connectionId, requestId: "metered" };
      return invoke(
        "sockets",
        (services) => handleSocketEvent(services, { requestContext, queryStringParameters, body }),
        label,
      );
    };
    await event("CONNECT");
    await event("MESSAGE", '{"type":"hello"}');
    return () => event("DISCONNECT");
  }

  return {
    request,
    openStream,
    /** Meters a sweep that comes a minute after another, as all but a stack's first do. */
    async sweep() {
      await invoke("jobs", (services) => sweep(services, INVOCATION), "setup");
      now += MINUTE;
      await invoke("jobs", (services) => sweep(services, INVOCATION), "sweep");
      return invocations.at(-1);
    },
    invocations,
    notifications,
    storedBytes: meter.storedBytes,
    async stop() {
      meter.close();
      await dynalite.stop();
    },
  };
}
