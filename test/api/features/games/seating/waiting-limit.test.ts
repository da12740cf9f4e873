import { expect, test } from "vitest";
import { check } from "../../../../../api/operator/index.ts";
import { DAY, HOUR, iso, SECOND } from "../../../../../api/platform/time.ts";
import { seat, signUpPlayers } from "../../../../kit/games.ts";
import { startReceiver } from "../../../../kit/receiver.ts";
import { createWorld, START } from "../../../../kit/world.ts";
import { exportOf, importInto, quietly } from "../../../operator/kit.ts";

test.each([
  [60, 60 * SECOND],
  [undefined, 7 * DAY],
  [2_592_000, 30 * DAY],
])(
  "with waitSeconds %s, a table is cancelled at its expiresAt, and its host is told",
  async (waitSeconds, wait) => {
    const world = await createWorld();
    const ada = await world.api.signUp();
    const receiver = await startReceiver();
    const webhook = await ada.ok("POST", "/v1/webhooks", {
      url: receiver.url,
      events: ["game.cancelled"],
    });
    const game = await seat([ada], { players: 2, waitSeconds });
    await world.pass(wait - SECOND);
    expect(await game.view()).toMatchObject({ status: "waiting", expiresAt: iso(START + wait) });
    expect(await ada.all("/v1/me/games")).toMatchObject([{ waitSeconds: wait / SECOND }]);
    expect((await check(world.services, quietly)).faults).toEqual([]);
    await world.pass(SECOND);
    expect(await game.view()).toMatchObject({ status: "cancelled", expiresAt: null });
    expect(await ada.all(`/v1/webhooks/${webhook.id}/deliveries`)).toHaveLength(1);
  },
);

test("a game that begins in time outlives its wait", async () => {
  const world = await createWorld();
  const game = await seat(await signUpPlayers(world.api), { waitSeconds: 60 });
  await world.pass(HOUR);
  expect(await game.view()).toMatchObject({ status: "playing", expiresAt: null });
});

test("expiresAt moves by the time in which no server ran", async () => {
  const world = await createWorld();
  const ada = await world.api.signUp();
  const game = await seat([ada], { players: 2, waitSeconds: 600 });
  const copy = await createWorld("embedded", {}, "copy");
  copy.clock.now += HOUR;
  await importInto(copy, (await exportOf(world)).text);
  await copy.settle();
  expect(await ada.at(copy.api).read(game.path)).toMatchObject({
    status: "waiting",
    expiresAt: iso(START + HOUR + 600 * SECOND),
  });
});

test.each([59, 2_592_001, 90.5])("waitSeconds %s is refused", async (waitSeconds) => {
  const ada = await (await createWorld()).api.signUp();
  const { body } = await ada.post("/v1/games", { waitSeconds });
  expect(body.errors).toMatchObject([{ pointer: "/waitSeconds" }]);
});
