import { cpSync, existsSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { BatchWriteItemCommand, DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { Webhook } from "standardwebhooks";
import { expect } from "vitest";
import { migrate } from "../../api/migrations/run.ts";
import { importInto } from "../api/operator/kit.ts";
import { forThisTest, scratchFolder } from "../kit/cleanup.ts";
import { keyed } from "../kit/client.ts";
import { startDynalite } from "../kit/dynalite.ts";
import { createMailWorld } from "../kit/mail.ts";
import { type Adapter, dynamoTableAt, embeddedTableIn } from "../kit/tables.ts";

// Each release has a folder with what it stored, and what its players saw. Those are never changed.

const file = (release, name) => new URL(`${release}/${name}`, import.meta.url);

export function textOf(release, name) {
  if (existsSync(file(release, name))) return readFileSync(file(release, name), "utf8");
  return String(gunzipSync(readFileSync(file(release, `${name}.gz`))));
}

const jsonLines = (release, name) => textOf(release, name).trim().split("\n").map(JSON.parse);

export const seenIn = (release) => jsonLines(release, "seen.jsonl")[0];

/** A table as the release left it: a copy of its data folder, or its items on dynalite. */
export async function tableOf(release: string, adapter: Adapter) {
  if (adapter === "embedded") {
    const folder = await scratchFolder();
    cpSync(file(release, "embedded"), folder, { recursive: true });
    return embeddedTableIn(folder);
  }
  const { endpoint, environment } = await forThisTest(startDynalite());
  const table = await dynamoTableAt(endpoint);
  const client = new DynamoDBClient({ endpoint });
  const puts = jsonLines(release, "dynamodb.jsonl").map((Item) => ({ PutRequest: { Item } }));
  while (puts.length > 0) {
    const RequestItems = { [environment.MATCHEM_TABLE]: puts.splice(0, 25) };
    const { UnprocessedItems } = await client.send(new BatchWriteItemCommand({ RequestItems }));
    expect(UnprocessedItems).toEqual({});
  }
  client.destroy();
  return table;
}

/**
 * Today's server on a release's table, or on an import of its export, at the moment when the release
 * stopped. It answers the world, and a client for each token by its name.
 */
export async function openRelease(
  release: string,
  adapter: Adapter,
  { from = "table", environment = {}, migrated = true } = {},
) {
  const seen = seenIn(release);
  const storage = from === "table" ? await tableOf(release, adapter) : adapter;
  const world = await createMailWorld(storage, environment, "upgraded");
  world.clock.now = seen.now;
  // The stored webhooks name ports that aren't ours, so requests end in this list.
  const sent = [];
  world.services.send = async (message) => {
    sent.push(message);
    return { statusCode: 204, retryAfter: null, error: null };
  };
  if (from === "export") await importInto(world, textOf(release, "export.jsonl"));
  else if (migrated) await migrate(world.services, () => {});
  const players = Object.entries(seen.tokens).map(([name, token]) => [name, world.api.as(token)]);
  return { world, sent, ...Object.fromEntries(players) };
}

/** Today's answers to the views with these names, each "who path". A refusal is its status. */
export async function readViews({ api }, { tokens }, names: string[]) {
  const views = {};
  for (const name of names) {
    const [who, path] = name.split(" ");
    const { status, body } = await api.as(tokens[who]).get(path);
    views[name] = status === 200 ? body : status;
  }
  return views;
}

/** Sends a keyed request again, and answers the body, which must be a replay. */
export async function repeatRequest({ api }, { token, path, body, key }) {
  const repeat = await api.as(token).post(path, body, keyed(key));
  expect(repeat.headers.get("Idempotent-Replayed"), key).toBe("true");
  return repeat.body;
}

/** The bodies of the requests that were sent to a webhook, each checked against its secret. */
export function signedBodies(sent, { url, secret }) {
  return sent
    .filter((message) => message.url === url)
    .map(({ headers, body }) => {
      const sentAt = new Date(headers["webhook-timestamp"] * 1000);
      const signature = new Webhook(secret).sign(headers["webhook-id"], sentAt, body);
      expect(headers["webhook-signature"]).toBe(signature);
      return JSON.parse(body);
    });
}

/** Release 0.1.0 went on showing the names of Di and Eve, who had deleted their accounts. */
export function withDeletedUnnamed(views) {
  return JSON.parse(JSON.stringify(views), (_, value) =>
    ["Di", "Eve"].includes(value?.name)
      ? { id: value.id, name: "Deleted player", deleted: true }
      : value,
  );
}
