import { describe, expect, test } from "vitest";
import { blockLists, MAX_BLOCKS } from "../../../../api/features/blocks/blocks.ts";
import { ban } from "../../../../api/features/moderation/ban.ts";
import { MINUTE, SECOND } from "../../../../api/platform/time.ts";
import { outcome } from "../../../kit/client.ts";
import { ONE_HAND, seat, signUpPlayers } from "../../../kit/games.ts";
import { startReceiver } from "../../../kit/receiver.ts";
import { ADAPTERS } from "../../../kit/tables.ts";
import { pausing } from "../../../kit/traces.ts";
import { createWorld } from "../../../kit/world.ts";
import { exportOf, importInto } from "../../operator/kit.ts";

const REFUSED = "403 not_allowed";
const ids = (games) => games.map(({ id }) => id);

describe.each(ADAPTERS)("a block, on the %s table", (adapter) => {
  async function threePlayers() {
    const world = await createWorld(adapter);
    const [ada, ben, cy] = await signUpPlayers(world.api, 3);
    const path = `/v1/me/blocks/${ben.id}`;
    const create = (player, settings) => player.ok("POST", "/v1/games", settings);
    return {
      world,
      ada,
      ben,
      cy,
      create,
      block: () => ada.ok("PUT", path),
      unblock: () => ada.ok("DELETE", path),
    };
  }

  test("stops every way to invite or join, until it is lifted", async () => {
    const { ada, ben, cy, create, block, unblock } = await threePlayers();
    const finished = await seat([ada, ben]);
    await ben.ok("POST", `${finished.path}/resign`);
    const [bens, cys] = [
      await create(ben, {}),
      await create(cy, { visibility: "public", players: 4 }),
    ];
    const organized = await create(ada, { organize: true, players: 3 });
    await ada.ok("POST", `/v1/games/${cys.id}/join`);
    const attempts = async () =>
      [
        await ben.post("/v1/games", { invite: [cy.id, ada.id] }),
        await ben.put(`/v1/games/${bens.id}/seats/1`, { invite: ada.id }),
        await ben.post(`${finished.path}/rematch`),
        await ben.post(`/v1/games/${cys.id}/join`),
        await ben.post(`/v1/games/${organized.id}/join`, { inviteCode: organized.inviteCode }),
        await ada.post("/v1/games", { invite: [ben.id] }),
      ].map(outcome);
    await block();
    expect(await attempts()).toEqual(Array(6).fill(REFUSED));
    await unblock();
    expect(await attempts()).toEqual(["201", "200", "201", "200", "200", "201"]);
  });

  test("keeps them out of a rematch that was waiting", async () => {
    const { ada, ben, block } = await threePlayers();
    const finished = await seat([ada, ben]);
    await ben.ok("POST", `${finished.path}/resign`);
    await ada.ok("POST", `${finished.path}/rematch`);
    await block();
    expect(outcome(await ben.post(`${finished.path}/rematch`))).toBe(REFUSED);
  });

  test("holds for a reserved seat, whoever comes first", async () => {
    const { ada, ben, cy, create, block } = await threePlayers();
    const finished = await seat([cy, ada, ben]);
    for (const player of [ada, ben]) await player.ok("POST", `${finished.path}/resign`);
    await cy.ok("POST", `${finished.path}/rematch`);
    const open = await create(cy, { visibility: "public", players: 3, invite: [ada.id] });
    const organized = await create(cy, { organize: true, invite: [ada.id, ben.id] });
    await block();
    const joins = [
      `${finished.path}/rematch`,
      `/v1/games/${open.id}/join`,
      `/v1/games/${organized.id}/join`,
    ];
    for (const path of joins) expect(outcome(await ben.post(path)), path).toBe(REFUSED);
    for (const path of joins) expect(outcome(await ada.post(path)), path).toBe("200");
  });

  test("tells an organizer that two can't be paired, in the same words whoever blocked whom", async () => {
    const { ada, ben, cy, create, block, unblock } = await threePlayers();
    const { id } = await create(cy, { organize: true, invite: [ada.id] });
    const attempts = async () => [
      await cy.post("/v1/games", { organize: true, invite: [ada.id, ben.id] }),
      await cy.put(`/v1/games/${id}/seats/1`, { invite: ben.id }),
    ];
    await block();
    const first = await attempts();
    await unblock();
    await ben.ok("PUT", `/v1/me/blocks/${ada.id}`);
    const all = [...first, ...(await attempts())];
    expect(all.map(outcome)).toEqual(Array(4).fill(REFUSED));
    expect(new Set(all.map(({ text }) => text)).size).toBe(1);
    // Ben may take Ada's place, as they then don't meet.
    expect(outcome(await cy.put(`/v1/games/${id}/seats/0`, { invite: ben.id }))).toBe("200");
  });

  test("removes them from the blocker's own waiting tables, and from nobody else's", async () => {
    const { world, ada, ben, cy, create, block } = await threePlayers();
    const own = await seat([ada, ben, cy], { players: 4 });
    const others = await seat([cy, ada, ben], { players: 4 });
    const invitation = await create(ada, { invite: [ben.id] });
    await world.settle();
    await block();
    await world.settle();
    const names = async (game) =>
      (await game.view()).seats.map(({ player }) => player?.name ?? null);
    expect(await names(own)).toEqual(["Ada", null, "Cy", null]);
    expect(await names(others)).toEqual(["Cy", "Ada", "Ben", null]);
    expect((await ada.read(`/v1/games/${invitation.id}`)).seats[1].invited).toBeNull();
  });

  test("removes someone whose join was under way at the block", async () => {
    const { world, ada, ben, create, block } = await threePlayers();
    const { id } = await create(ada, { visibility: "public", players: 3 });
    await world.settle();
    const slow = pausing(world, ({ pk }) => pk === `game#${id}`);
    const joining = ben.at(slow.api).ok("POST", `/v1/games/${id}/join`);
    await slow.paused;
    await block();
    await world.settle();
    slow.resume();
    await joining;
    await world.settle();
    expect((await ada.read(`/v1/games/${id}`)).seats[1].player).toBeNull();
  });

  test("declines their invitations and hides their tables, and nobody else's", async () => {
    const { world, ada, ben, cy, create, block } = await threePlayers();
    const open = { visibility: "public", players: 3, invite: [ada.id] };
    const cys = await create(cy, open);
    await world.pass(SECOND);
    await create(ben, open);
    // This invitation is noted only after the block's job has run.
    const late = world.tasks.splice(0);
    await block();
    await world.pass(3 * SECOND);
    world.tasks.push(...late);
    await world.pass(MINUTE);
    expect(ids(await ada.all("/v1/me/games?filter=invited"))).toEqual([cys.id]);
    expect(ids((await ada.read("/v1/games?limit=1")).items)).toEqual([cys.id]);
    expect(await cy.all("/v1/games")).toHaveLength(2);
  });

  test("silences their talk for the blocker alone, and the game goes on", async () => {
    const { world, ada, ben, cy, block, unblock } = await threePlayers();
    const receiver = await startReceiver();
    await ada.ok("POST", "/v1/webhooks", { url: receiver.url, events: ["message.posted"] });
    const game = await seat([ada, ben, cy], ONE_HAND);
    const heardBy = async (player) =>
      (await player.all(`${game.path}/messages`)).map(({ text }) => text);
    await block();
    await ben.ok("POST", `${game.path}/messages`, { text: "Boo" });
    await world.settle();
    expect([await heardBy(ada), await heardBy(cy)]).toEqual([[], ["Boo"]]);
    expect([await ada.all("/v1/me/unread"), receiver.received]).toEqual([[], []]);
    expect(await cy.all("/v1/me/unread")).toHaveLength(1);
    await ben.ok("POST", `${game.path}/join`);
    await game.move();
    await unblock();
    expect(await heardBy(ada)).toEqual(["Boo"]);
  });

  test("takes back the mark and the retries of what they had said, and hides nobody else's", async () => {
    const { world, ada, ben, block } = await threePlayers();
    const receiver = await startReceiver();
    receiver.answerWith(500);
    await ada.ok("POST", "/v1/webhooks", { url: receiver.url, events: ["message.posted"] });
    const path = `${(await seat([ada, ben])).path}/messages`;
    await ada.ok("POST", path, { text: "Hello" });
    await ben.ok("POST", path, { text: "Boo" });
    await world.settle();
    await block();
    await world.pass(MINUTE);
    expect([await ada.all("/v1/me/unread"), receiver.received.length]).toEqual([[], 1]);
    expect((await ada.read(`${path}?limit=1`)).items).toMatchObject([{ text: "Hello" }]);
  });

  test("is listed once, is in backups, and goes with a deleted player", async () => {
    const { world, ada, ben, block, unblock } = await threePlayers();
    await Promise.all([block(), block()]);
    const listed = await ada.all("/v1/me/blocks");
    expect(listed).toMatchObject([{ player: { id: ben.id, name: "Ben" } }]);
    expect(outcome(await ada.put(`/v1/me/blocks/${ada.id}`))).toBe("422 invalid_request");
    expect(outcome(await ada.put("/v1/me/blocks/nobody"))).toBe("404 not_found");
    const copy = await createWorld(adapter);
    await importInto(copy, (await exportOf(world)).text);
    expect(await ada.at(copy.api).all("/v1/me/blocks")).toEqual(listed);
    await ben.delete("/v1/me");
    expect(await ada.all("/v1/me/blocks")).toEqual([]);
    await unblock();
  });

  test("is refused by a full list, in which banned players stay, and deleted ones take no room", async () => {
    const { world, ada, ben, cy } = await threePlayers();
    const fill = (id) =>
      world.table.put({
        ...blockLists.item(
          blockLists.key({ player: ada.id }),
          Array(MAX_BLOCKS).fill({ id, createdAt: "2030-01-01T00:00:00.000Z" }),
        ),
        rev: "filled",
      });
    await fill(cy.id);
    expect(outcome(await ada.put(`/v1/me/blocks/${ben.id}`))).toBe("409 limit_reached");
    await ban(world.services, cy.id);
    expect(outcome(await ada.put(`/v1/me/blocks/${ben.id}`))).toBe("409 limit_reached");
    expect((await ada.read("/v1/me/blocks")).items[0].player.id).toBe(cy.id);
    await cy.delete("/v1/me");
    expect(outcome(await ada.put(`/v1/me/blocks/${ben.id}`))).toBe("204");
  });
});
