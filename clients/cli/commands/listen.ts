import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import { verifyWebhook, type WebhookEvent, type WebhookPayload } from "../../sdk/index.ts";
import { seatName } from "../../text/names.ts";
import { connection, requireLogin } from "../account/connection.ts";
import { type Arguments, CommandError, UsageError } from "../arguments.ts";
import { interruption } from "../terminal/interruption.ts";
import { print, printJson, printNotice } from "../terminal/output.ts";
import { styled } from "../terminal/text.ts";

const LARGEST_BODY = 64 * 1024;

/** A record and not an array, so that the compiler reports a missing event. */
const EVENTS: Readonly<Record<WebhookEvent, true>> = {
  "turn.started": true,
  "turn.reminder": true,
  "turn.timedOut": true,
  "game.invited": true,
  "invitation.declined": true,
  "game.cancelled": true,
  "game.started": true,
  "hand.finished": true,
  "player.resigned": true,
  "seat.changed": true,
  "message.posted": true,
  "game.finished": true,
  "tournament.started": true,
  "tournament.finished": true,
  "tournament.cancelled": true,
  "grant.revoked": true,
};

function isEvent(name: string): name is WebhookEvent {
  return Object.hasOwn(EVENTS, name);
}

function eventsIn(given: Arguments, option: string): WebhookEvent[] | undefined {
  const text = given.text(option);
  const names = text === "all" ? Object.keys(EVENTS) : text?.split(",").map((name) => name.trim());
  if (!names || names.every(isEvent)) return names;
  throw new UsageError(`--${option} takes "all", or some of: ${Object.keys(EVENTS).join(",")}.`);
}

export async function listen(given: Arguments): Promise<number> {
  const ownSecret = (given.text("secret") ?? process.env.MATCHEM_WEBHOOK_SECRET)?.trim();
  if (ownSecret && !/^(whsec_)?[A-Za-z0-9+/]{16,}={0,2}$/.test(ownSecret)) {
    throw new UsageError("A webhook's secret is whsec_ and then base64, as the server gave it.");
  }
  const [events, samples] = [eventsIn(given, "events"), eventsIn(given, "sample")];
  if (ownSecret && (events || samples)) {
    throw new UsageError(
      "--events and --sample are for the webhook that this registers, so give no secret.",
    );
  }
  let left = given.integer("count", 1, 1_000_000) ?? Number.POSITIVE_INFINITY;
  const port = given.integer("port", 0, 65_535) ?? 9000;
  const client = ownSecret ? null : requireLogin(await connection(given));
  const stopped = once(interruption(), "abort");
  const server = createServer({ requestTimeout: 15_000 });
  const address = await bind(server, given.text("host") ?? "127.0.0.1", port);
  let webhookId: string | undefined;
  try {
    const url = given.text("url") ?? address;
    const webhook = await client?.createWebhook({ url, format: "standard", events });
    webhookId = webhook?.id;
    const secret = webhook?.secret ?? ownSecret ?? "";
    server.on("request", async (request, response) => {
      const status = await receive(request, secret, given.has("json") ? printJson : describe);
      response.writeHead(status).end(() => status === 204 && --left === 0 && server.emit("enough"));
    });
    const enough = once(server, "enough");
    printNotice(`Listening on ${address}`, webhook ? `, as webhook ${webhook.id}` : "");
    if (webhook && !samples) await client?.pingWebhook(webhook.id);
    for (const event of samples ?? [])
      if (webhook) await client?.pingWebhook(webhook.id, { event });
    await Promise.race([stopped, enough]);
    return 0;
  } finally {
    server.close();
    server.closeAllConnections();
    if (webhookId) await client?.deleteWebhook(webhookId);
  }
}

async function bind(server: Server, host: string, port: number): Promise<string> {
  await once(server.listen(port, host), "listening").catch((error: NodeJS.ErrnoException) => {
    const reason = error.code === "EADDRINUSE" ? "it is in use. Give another --port" : error.code;
    throw new CommandError(`Can't listen on port ${port} of ${host}: ${reason}.`);
  });
  const bound = server.address();
  const name = host.includes(":") ? `[${host}]` : host;
  return `http://${name}:${typeof bound === "object" && bound ? bound.port : port}`;
}

/** Returns the HTTP status to reply with. A body is printed only if its signature is valid. */
async function receive(
  request: IncomingMessage,
  secret: string,
  show: (payload: WebhookPayload) => void,
): Promise<number> {
  try {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of request) {
      size += chunk.length;
      if (size <= LARGEST_BODY) chunks.push(chunk);
    }
    if (size > LARGEST_BODY) throw new RangeError("The body is too large");
    show(verifyWebhook(secret, Buffer.concat(chunks), request.headers));
    return 204;
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    printNotice(styled("red", "Refused a request: "), `${reason}.`);
    return error instanceof RangeError ? 413 : 400;
  }
}

function describe({ type, timestamp, data }: WebhookPayload): void {
  const game = "game" in data ? data.game : null;
  const players = game?.seats.map(({ seat }) => seatName(game.seats, seat)).join(", ");
  const about = game ? `  game ${game.id} at version ${game.version}: ${players}` : "";
  print(
    styled("dim", timestamp),
    "  ",
    styled("green", "verified"),
    "  ",
    styled("bold", type),
    "sample" in data ? " (sample)" : "",
    about,
  );
}
