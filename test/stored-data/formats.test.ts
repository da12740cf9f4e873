import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { Webhook } from "standardwebhooks";
import { describe, expect, test } from "vitest";
import { EXPORT_FORMAT } from "../../api/operator/backup/format.ts";
import { check } from "../../api/operator/index.ts";
import { DAY, MINUTE } from "../../api/platform/time.ts";
import { exportOf, importInto, populate, quietly, viewsOf } from "../api/operator/kit.ts";
import { TestGame } from "../kit/games.ts";
import { startReceiver } from "../kit/receiver.ts";
import { createWorld } from "../kit/world.ts";
import { withDeletedUnnamed } from "./kit.ts";

// Each format has an export, and what its players saw when it was made. Neither is ever changed.

const file = (name) => new URL(name, import.meta.url);
const FORMATS = readdirSync(file(".")).flatMap((name) => /^format-\d+(?=\.jsonl)/.exec(name) ?? []);

test("today's format has a stored export", async () => {
  const name = `format-${EXPORT_FORMAT}`;
  if (!existsSync(file(`${name}.jsonl`))) {
    const world = await createWorld();
    const { receiver: _, ...made } = await populate(world);
    const seen = { now: world.clock.now, ...made, views: await viewsOf(world.api, made) };
    writeFileSync(file(`${name}.jsonl`), (await exportOf(world)).text);
    writeFileSync(file(`${name}.seen.jsonl`), `${JSON.stringify(seen)}\n`);
  }
  expect(FORMATS, "Its files have now been written: commit them.").toContain(name);
});

describe.each(FORMATS)("%s", (name) => {
  const seen = JSON.parse(readFileSync(file(`${name}.seen.jsonl`), "utf8"));

  async function restored() {
    const world = await createWorld("embedded", {}, "restored");
    world.clock.now = seen.now;
    await importInto(world, readFileSync(file(`${name}.jsonl`), "utf8"));
    return world;
  }

  test("gives its players the views that they had", async () => {
    const world = await restored();
    // Answers may gain fields.
    expect(await viewsOf(world.api, seen)).toMatchObject(withDeletedUnnamed(seen.views));
    expect((await world.api.as(seen.tokens.reader).post("/v1/games")).status).toBe(403);
  });

  test("plays on, with its deliveries and clocks", async () => {
    const [world, receiver] = [await restored(), await startReceiver()];
    const [ada, ben, cy] = ["ada", "ben", "cy"].map((player) => world.api.as(seen.tokens[player]));
    for (const player of [ben, cy]) {
      const [{ id }] = await player.all("/v1/webhooks");
      await player.ok("PATCH", `/v1/webhooks/${id}`, { url: receiver.url });
    }
    await world.pass(MINUTE);
    const [{ body, headers, json }] = receiver.ofType("turn.started");
    const sentAt = new Date(headers["webhook-timestamp"] * 1000);
    const signature = new Webhook(seen.webhook.secret).sign(headers["webhook-id"], sentAt, body);
    expect(headers["webhook-signature"]).toBe(signature);
    expect(json.data.game.id).toBe(seen.games.waitsOnBen);

    await cy.ok("POST", `/v1/games/${seen.games.invited}/join`);
    expect((await new TestGame(seen.games.long, [ada, cy]).play()).status).toBe("finished");
    await world.pass(8 * DAY);
    expect((await cy.read(`/v1/games/${seen.games.lobby}`)).status).toBe("cancelled");
    expect((await cy.read(`/v1/games/${seen.games.timedOut}`)).status).toBe("finished");
    expect(await check(world.services, quietly)).toMatchObject({ games: 9, faults: [] });
  });
});
