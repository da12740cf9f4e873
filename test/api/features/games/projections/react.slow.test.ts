import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isCommit } from "../../../../../api/features/games/log/commit.ts";
import { committedIn, react } from "../../../../../api/features/games/projections/react.ts";
import { deliveries } from "../../../../../api/features/notifications/delivery.ts";
import { WEBHOOK_EVENTS } from "../../../../../api/features/notifications/webhook.ts";
import { ONE_HAND, seat, signUpPlayers } from "../../../../kit/games.ts";
import { startReceiver } from "../../../../kit/receiver.ts";
import { ADAPTERS, itemsOf } from "../../../../kit/tables.ts";
import { createWorld } from "../../../../kit/world.ts";

/** Games in every state, with no commit reacted to yet. The same each time. */
async function history(adapter, url) {
  const world = await createWorld(adapter);
  const players = await signUpPlayers(world.api, 3);
  const [ada, ben, cy] = players;
  for (const player of players)
    await player.ok("POST", "/v1/webhooks", { url, events: WEBHOOK_EVENTS });
  const tick = () => world.clock.now++ < 0;
  await (await seat([ada, ben], { ...ONE_HAND, visibility: "public" })).play(tick);
  await (await seat([cy, ada])).play((seen) => tick() || seen.version > 10);
  const open = await seat([ada, cy], { players: 4, visibility: "public", invite: [ben.id] });
  for (const player of [ben, cy]) await player.ok("POST", `${open.path}/leave`);
  const cancelled = await seat([ben], { players: 3, visibility: "public", invite: [cy.id] });
  await ben.ok("POST", `${cancelled.path}/leave`);
  world.tasks.length = 0;
  const commits = (await itemsOf(world.table)).filter((item) => isCommit(item) && item.react);
  return { world, players, commits };
}

async function resultOf(adapter, receiver, reorder) {
  const { world, players, commits } = await history(adapter, receiver.url);
  receiver.received.length = 0;
  for (const [index, item] of reorder(commits).entries()) {
    const { services } = index % 3 === 0 ? world.newProcess() : world;
    await react(services, await committedIn(services, item));
    // Some copies come after their deliveries have gone out.
    if (index % 10 === 0) await world.settle();
  }
  await world.settle();
  const lists = [await world.api.all("/v1/games")];
  for (const player of players) {
    for (const filter of ["turn", "active", "invited", "finished"]) {
      lists.push(await player.all(`/v1/me/games?filter=${filter}`));
    }
  }
  return {
    lists,
    // Those of turns that are over are made too, and never sent.
    made: (await itemsOf(world.table))
      .filter(deliveries.match)
      .map(({ sk }) => sk)
      .sort(),
    sent: receiver.received.map(({ headers, body }) => headers["webhook-id"] + body).sort(),
  };
}

describe.each(ADAPTERS)("react, on the %s table", (adapter) => {
  test("commits twice, late and in any order give the same lists and deliveries", async () => {
    const receiver = await startReceiver();
    const inOrder = await resultOf(adapter, receiver, (commits) => commits);
    expect(inOrder.lists[0]).toHaveLength(1);
    expect(inOrder.made.length).toBeGreaterThan(15);
    expect(new Set(inOrder.sent).size).toBeGreaterThan(10);
    const shuffles = (adapter === "embedded" ? [1, 2, 3, 4, 5] : [6]).map((seed) => (commits) => {
      const twice = [...commits, ...commits];
      return fc.sample(fc.shuffledSubarray(twice, { minLength: twice.length }), {
        seed,
        numRuns: 1,
      })[0];
    });
    for (const reorder of [(commits) => commits.toReversed(), ...shuffles]) {
      expect(await resultOf(adapter, receiver, reorder)).toEqual(inOrder);
    }
  });

  test("a crash between a commit and its react loses no notification", async () => {
    const world = await createWorld(adapter);
    const receiver = await startReceiver();
    const settings = { ...world.services.settings, markCommits: true };
    const dying = world.newProcess({ settings, afterResponse: () => {} });
    const ada = await dying.api.signUp();
    await ada.ok("POST", "/v1/webhooks", { url: receiver.url });
    await seat([ada], { bots: ["normal"] });
    await world.settle();
    expect(receiver.received).toEqual([]);
    await world.pass(60_000);
    expect(receiver.types()).toEqual(["turn.started"]);
    expect(await ada.all("/v1/me/games?filter=turn")).toHaveLength(1);
  });
});
