import { describe, expect, test } from "vitest";
import { check } from "../../../../api/operator/check.ts";
import { MINUTE } from "../../../../api/platform/time.ts";
import { verify } from "../../../../engine/index.ts";
import { keyed, outcome } from "../../../kit/client.ts";
import { ONE_HAND, signUpPlayers, TestGame } from "../../../kit/games.ts";
import { ADAPTERS } from "../../../kit/tables.ts";
import { createWorld } from "../../../kit/world.ts";
import { exportOf, importInto, quietly } from "../../operator/kit.ts";

describe.each(ADAPTERS)("an organized game, on the %s table", (adapter) => {
  async function organized(settings = {}) {
    const world = await createWorld(adapter);
    const [host, ben, cy, di] = await signUpPlayers(world.api, 4);
    const body = {
      organize: true,
      invite: [ben.id, cy.id],
      name: "Round 1",
      metadata: { round: "1" },
      ...ONE_HAND,
      ...settings,
    };
    const created = await host.ok("POST", "/v1/games", body, keyed("first"));
    const listed = async (filter) => {
      await world.settle();
      return host.all(`/v1/me/games?filter=${filter}`);
    };
    return {
      world,
      host,
      ben,
      cy,
      di,
      body,
      created,
      listed,
      game: new TestGame(created.id, [ben, cy]),
    };
  }

  test("is followed by its organizer as a watcher, from invitations to a record that verifies", async () => {
    const { world, host, ben, cy, di, created, listed, game } = await organized();
    expect(created).toMatchObject({
      name: "Round 1",
      metadata: { round: "1" },
      organizer: { id: host.id, name: "Ada" },
      seats: [{ invited: ben.id }, { invited: cy.id }],
      you: null,
      inviteCode: expect.any(String),
    });
    expect(outcome(await di.get(game.path))).toBe("404 not_found");
    expect(outcome(await host.post(`${game.path}/join`))).toBe("403 not_allowed");
    for (const player of [ben, cy]) await player.ok("POST", `${game.path}/join`);
    const { events } = await host.read(`${game.path}/events`);
    expect(events.find(({ type }) => type === "handDealt")).not.toHaveProperty("cards");
    expect(outcome(await host.post(`${game.path}/moves`, { type: "draw" }))).toBe("403 not_seated");

    const { winner } = await game.play();
    expect(await listed("organized")).toMatchObject([
      { id: game.id, name: "Round 1", status: "finished", winner },
    ]);
    expect([await listed("active"), await listed("finished")]).toEqual([[], []]);
    expect(verify(await host.read(`${game.path}/record`)).ok).toBe(true);
    expect(await ben.at(world.newProcess().api).read(game.path)).toMatchObject({ name: "Round 1" });
    expect(await ben.ok("POST", `${game.path}/rematch`)).toMatchObject({
      organizer: null,
      name: null,
      metadata: {},
      you: { seat: 0 },
    });
    await world.pass(MINUTE);
    expect((await check(world.services, quietly)).faults).toEqual([]);
    const copy = await createWorld(adapter);
    await importInto(copy, (await exportOf(world)).text);
    expect(await host.at(copy.api).all("/v1/me/games?filter=organized")).toEqual(
      await listed("organized"),
    );
  });

  test("goes on waiting when seat 0 declines, and its key outlasts a rename", async () => {
    const { host, ben, body, game } = await organized();
    await ben.ok("POST", `${game.path}/leave`);
    expect(await host.read(game.path)).toMatchObject({
      status: "waiting",
      seats: [{ invited: null }, {}],
    });
    await host.patch("/v1/me", { name: "The club" });
    expect((await host.ok("POST", "/v1/games", body, keyed("first"))).id).toBe(game.id);
    expect(
      outcome(await host.post("/v1/games", { ...body, name: "Round 2" }, keyed("first"))),
    ).toBe("422 idempotency_key_reused");
  });

  test("can be called off by its organizer in play, and shows no hidden card afterwards", async () => {
    const { host, ben, cy, listed, game } = await organized();
    for (const player of [ben, cy]) await player.ok("POST", `${game.path}/join`);
    await game.move();
    expect(await host.ok("POST", `${game.path}/cancel`)).toMatchObject({
      game: { status: "cancelled", turn: null, winner: null, you: null, fairness: { seed: null } },
      events: [{ type: "gameCancelled", reason: "organizer" }],
    });
    expect(await listed("cancelled")).toMatchObject([{ id: game.id }]);
    for (const player of [ben, cy])
      expect(await player.all("/v1/me/games?filter=turn")).toEqual([]);
    expect(outcome(await host.get(`${game.path}/record`))).toBe("409 game_not_finished");
  });

  test("that still waits is called off when its organizer is deleted", async () => {
    const { world, host, ben, game } = await organized();
    await ben.ok("POST", `${game.path}/join`);
    await world.settle();
    await host.delete("/v1/me");
    expect((await ben.read(game.path)).status).toBe("cancelled");
  });

  test.each([
    [{ organize: true, bots: ["easy", "easy"] }, "/bots"],
    [{ name: "x".repeat(61) }, "/name"],
    [{ name: "Line\nbreak" }, "/name"],
    [{ metadata: { key: 1 } }, "/metadata/key"],
    [{ metadata: { key: "é".repeat(512) } }, "/metadata"],
    [{ metadata: Object.fromEntries([..."abcdefghijk"].map((key) => [key, ""])) }, "/metadata"],
    [{ vacations: true, turnTimeoutSeconds: 3600 }, "/vacations"],
    [{ rated: true, bots: ["easy"] }, "/rated"],
    [{ rated: true, turnTimeoutSeconds: null }, "/rated"],
    [{ rated: true, rules: { handsToWin: 1, handSize: 6 } }, "/rated"],
  ])("%j is refused at %s", async (body, pointer) => {
    const ada = await (await createWorld(adapter)).api.signUp();
    expect((await ada.post("/v1/games", body)).body.errors).toMatchObject([{ pointer }]);
  });
});
