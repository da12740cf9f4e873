import { describe, expect, test } from "vitest";
import { MINUTE, SECOND } from "../../../../api/platform/time.ts";
import { keyed, outcome } from "../../../kit/client.ts";
import { seat, signUpPlayers } from "../../../kit/games.ts";
import { ADAPTERS } from "../../../kit/tables.ts";
import { createWorld } from "../../../kit/world.ts";

const PUBLIC = { visibility: "public" };

describe.each(ADAPTERS)("strangers, on the %s table", (adapter) => {
  test("can't bury the invitation of someone whom you have played, or are playing", async () => {
    const world = await createWorld(adapter);
    const [ada, ben, cy] = await signUpPlayers(world.api, 3);
    await ada.ok("POST", `${(await seat([ada, ben])).path}/resign`);
    await seat([cy, ben]);
    const impostor = await world.api.signUp("Ada");
    // Sitting at a table that still waits makes no acquaintance.
    await seat([ben, impostor], { players: 3 });
    const sent = [];
    for (const host of [ada, cy, impostor, impostor, impostor]) {
      sent.push(
        (await host.ok("POST", "/v1/games", { invite: [ben.id], organize: host === cy })).id,
      );
      await world.pass(SECOND);
    }
    const listed = await ben.all("/v1/me/games?filter=invited&order=known", 2);
    expect(listed.map(({ id, stranger }) => [sent.indexOf(id), stranger])).toEqual([
      [1, false],
      [0, false],
      [4, true],
      [3, true],
      [2, true],
    ]);
    expect((await ben.all("/v1/me/games?filter=invited")).map(({ id }) => id)).toEqual(
      sent.toReversed(),
    );
    expect(outcome(await ben.get("/v1/me/games?order=known"))).toBe("422 invalid_request");
  });

  test("don't pass for friends by a rematch of somebody else's game", async () => {
    const world = await createWorld(adapter);
    const [ada, ben, cy] = await signUpPlayers(world.api, 3);
    const { path } = await seat([ada, cy]);
    await cy.ok("POST", `${path}/resign`);
    const { id } = await ada.ok("POST", `${path}/rematch`);
    await ada.ok("PUT", `/v1/games/${id}/seats/1`, { invite: ben.id });
    await world.settle();
    expect(await ben.all("/v1/me/games?filter=invited&order=known")).toMatchObject([
      { id, stranger: true },
    ]);
  });

  test("have 20 public games waiting, however many they ask for at once", async () => {
    const world = await createWorld(adapter, { MATCHEM_RATE_LIMITS: "on" });
    const [ada, ben] = await signUpPlayers(world.api);
    const create = (key = "", settings = PUBLIC) =>
      ada.post("/v1/games", settings, key ? keyed(key) : {});
    const twins = await Promise.all([create("twice"), create("twice")]);
    const answers = await Promise.all(Array.from({ length: 24 }, () => create()));
    expect(answers.map(outcome).sort()).toEqual([
      ...Array(19).fill("201"),
      ...Array(5).fill("409 limit_reached"),
    ]);
    await world.pass(2 * MINUTE);
    const lobby = await ben.all("/v1/games");
    expect(lobby).toHaveLength(20);
    expect(outcome(await create())).toBe("409 limit_reached");

    expect((await create("twice")).body.id).toBe(twins[0].body.id);
    expect(outcome(await create("", {}))).toBe("201");
    expect(outcome(await create("", { ...PUBLIC, bots: ["easy"] }))).toBe("201");
    await ben.ok("POST", `/v1/games/${lobby[0].id}/join`);
    await ada.ok("POST", `/v1/games/${lobby[1].id}/cancel`);
    expect([await create(), await create(), await create()].map(outcome)).toEqual([
      "201",
      "201",
      "409 limit_reached",
    ]);
  });

  test("have any number where limits are off", async () => {
    const ada = await (await createWorld(adapter)).api.signUp();
    const answers = await Promise.all(
      Array.from({ length: 21 }, () => ada.post("/v1/games", PUBLIC)),
    );
    expect(new Set(answers.map(outcome))).toEqual(new Set(["201"]));
  });
});
