import { describe, expect, test } from "vitest";
import { check } from "../../../../api/operator/check.ts";
import { DAY, HOUR, iso } from "../../../../api/platform/time.ts";
import { verify } from "../../../../engine/index.ts";
import { keyed, outcome } from "../../../kit/client.ts";
import { ONE_HAND, seat, signUpPlayers, TestGame } from "../../../kit/games.ts";
import { startReceiver } from "../../../kit/receiver.ts";
import { createWorld } from "../../../kit/world.ts";
import { quietly } from "../../operator/kit.ts";

/** Ada and Ben play at Olga's table, with an hour a turn. Cy has no seat. */
async function organized(settings = {}) {
  const world = await createWorld();
  const [ada, ben, cy] = await signUpPlayers(world.api, 3);
  const olga = await world.api.signUp("Olga");
  const body = { organize: true, invite: [ada.id, ben.id], turnTimeoutSeconds: 3600, ...settings };
  const game = new TestGame((await olga.ok("POST", "/v1/games", body)).id, [ada, ben]);
  for (const player of game.players) await player.ok("POST", `${game.path}/join`);
  await world.settle();
  return { world, olga, cy, ...(await game.turn()), game };
}

async function chatOf(player, ...events) {
  const receiver = await startReceiver();
  await player.ok("POST", "/v1/webhooks", {
    url: receiver.url,
    format: "ntfy",
    events,
    delaySeconds: 0,
  });
  return () =>
    receiver.received.map(({ body }) => body.replace(/^MATCH'EM: | https:\S+$|\u200b/g, ""));
}

const listed = async (player, filter) =>
  (await player.read(`/v1/me/games?filter=${filter}`)).items.map(({ id }) => id);

describe("extra time", () => {
  test("moves the deadline once under a key, in the game and its list, and the turn then runs out", async () => {
    const { world, game, mover, next } = await organized();
    const deadline = Date.parse((await game.view()).turn.deadline);
    const give = () => next.post(`${game.path}/extra-time`, { seconds: 7200 }, keyed("more"));
    expect((await give()).text).toBe((await give()).text);
    await world.pass(3 * HOUR - 1);
    expect((await game.view()).turn.deadline).toBe(iso(deadline + 2 * HOUR));
    expect((await mover.read("/v1/me/games")).items[0].deadline).toBe(iso(deadline + 2 * HOUR));
    await world.pass(1);
    expect((await game.events()).map(({ type }) => type)).toContain("turnTimedOut");
  });

  test("doesn't delay the next turn's timeout", async () => {
    const { world, game, olga } = await organized({ onTimeout: "resign" });
    await olga.ok("POST", `${game.path}/extra-time`, { seconds: 20 * 86_400 });
    await world.pass(DAY);
    await game.move();
    await world.pass(HOUR);
    expect((await game.view()).status).toBe("finished");
  });

  test("is not for the player to move or a stranger, has a limit, and is no stalling", async () => {
    const { world, game, mover, next, cy } = await organized();
    const give = async (player, seconds) =>
      outcome(await player.post(`${game.path}/extra-time`, { seconds }));
    expect([await give(mover, 1), await give(cy, 1)]).toEqual(["403 not_allowed", "404 not_found"]);
    expect([await give(next, 30 * 86_400), await give(next, 1)]).toEqual([
      "200",
      "409 limit_reached",
    ]);
    await world.pass(2 * DAY);
    expect(outcome(await next.post(`${game.path}/cancel`))).toBe("403 not_allowed");
  });
});

describe("a forfeit", () => {
  test("is the organizer's alone, shows who did it, is told to its player, and verifies", async () => {
    const { world, game, olga } = await organized();
    const [ada, ben] = game.players;
    const said = await chatOf(ada, "player.resigned");
    expect(outcome(await ben.post(`${game.path}/forfeit`, { seat: 0 }))).toBe("403 not_allowed");
    expect(outcome(await olga.post(`${game.path}/forfeit`, { seat: 2 }))).toBe(
      "422 invalid_request",
    );
    await olga.ok("POST", `${game.path}/forfeit`, { seat: 0 });
    await world.settle();
    expect((await game.events(1)).at(-2)).toMatchObject({
      seat: 0,
      reason: "forfeit",
      by: olga.id,
    });
    expect((await ada.read("/v1/me/games?filter=finished")).items[0].seats[0].resignReason).toBe(
      "forfeit",
    );
    expect(said()).toEqual(["Ada, the organizer has taken you out of your game with Ben."]);
    expect(verify(await ada.read(`${game.path}/record`)).ok).toBe(true);
  });

  test.each([
    ["missed a turn", 3600, HOUR],
    ["stalled it", 604_800, DAY],
  ])("in a rated game is only for a player who has %s", async (_, turnTimeoutSeconds, wait) => {
    const { world, game, olga, seat } = await organized({ rated: true, turnTimeoutSeconds });
    const forfeit = async (seat) => outcome(await olga.post(`${game.path}/forfeit`, { seat }));
    expect(await forfeit(seat)).toBe("403 not_allowed");
    await world.pass(wait);
    expect([await forfeit(1 - seat), await forfeit(seat)]).toEqual(["403 not_allowed", "200"]);
  });
});

describe("a substitute", () => {
  test("is invited, sees the seat from the present deal on, and counts in nobody's figures", async () => {
    const { world, game, cy } = await organized({ rules: { handsToWin: 2 } });
    const [ada, ben] = game.players;
    await game.play(({ hand, seats }) => hand.number === 2 && seats[0].station.length > 0);
    const { cards } = (await game.view()).you;
    const [toAda, toBen] = [await chatOf(ada, "seat.changed"), await chatOf(ben, "seat.changed")];
    const toCy = await chatOf(cy, "game.invited");
    await ada.ok("PUT", `${game.path}/seats/0`, { invite: cy.id });
    await world.settle();
    expect(await listed(cy, "invited")).toEqual([game.id]);
    expect((await cy.read(game.path)).you).toBeNull();

    const taken = await cy.ok("POST", `${game.path}/join`);
    expect(taken.you).toMatchObject({ seat: 0, cards });
    await world.settle();
    expect([await listed(cy, "active"), await listed(ada, "active")]).toEqual([[game.id], []]);
    expect([...toCy(), ...toAda(), ...toBen()]).toEqual([
      "Cy, you are invited to take over the seat of Ada in a running game.",
      "Ada, in your game with Ben, your seat has been taken over by Cy.",
      "Ben, in your game with Cy, the seat of Ada has been taken over by Cy.",
    ]);
    expect(outcome(await ada.post(`${game.path}/resign`))).toBe("403 not_seated");

    const after = new TestGame(game.id, [cy, ben]);
    await after.play();
    await world.settle();
    const secrets = (events) => events.filter(({ type, cards }) => cards && type !== "cardsPlayed");
    expect(secrets(await after.events())[0]).toMatchObject({ type: "handDealt", hand: 2 });
    expect(secrets(await game.events())[0]).toMatchObject({ type: "handDealt", hand: 1 });
    expect(secrets(await game.events()).at(-1).seq).toBeLessThan(taken.version);
    expect((await ada.read(`${game.path}?version=${taken.version + 1}`)).you).toBeNull();
    expect(verify(await ada.read(`${game.path}/record`)).ok).toBe(true);
    const played = async ({ id }) => (await ben.read(`/v1/players/${id}`)).stats.played;
    expect([await played(ada), await played(cy), await played(ben)]).toEqual([0, 0, 1]);
    expect((await check(world.services, quietly)).faults).toEqual([]);
  });

  test("is the organizer's choice only for an absent player, and never in a rated game", async () => {
    const { world, game, olga, next, seat } = await organized();
    const put = async (player) =>
      outcome(await player.put(`${game.path}/seats/${seat}`, { bot: "easy" }));
    expect([await put(olga), await put(next)]).toEqual(["403 not_allowed", "403 not_allowed"]);
    await world.pass(HOUR);
    expect(await put(olga)).toBe("200");
    expect((await olga.read(game.path)).seats[seat]).toMatchObject({ player: null, bot: "easy" });

    const rated = await organized({ rated: true });
    const refused = await rated.mover.put(`${rated.game.path}/seats/${rated.seat}`, {
      invite: rated.cy.id,
    });
    expect(outcome(refused)).toBe("403 not_allowed");
  });

  test.each([
    ["declines", ({ cy, game }) => cy.ok("POST", `${game.path}/leave`)],
    ["is deleted", ({ cy }) => cy.ok("DELETE", "/v1/me")],
    ["blocks whoever asked", ({ cy, ada }) => cy.ok("PUT", `/v1/me/blocks/${ada.id}`)],
    ["is blocked by them", ({ cy, ada }) => ada.ok("PUT", `/v1/me/blocks/${cy.id}`)],
    ["is no longer wanted", ({ ada, game }) => ada.ok("PUT", `${game.path}/seats/0`, {})],
  ])("who %s leaves the seat to its player", async (_, act) => {
    const world = await createWorld();
    const [ada, ben, cy] = await signUpPlayers(world.api, 3);
    const game = await seat([ada, ben], ONE_HAND);
    await ada.ok("PUT", `${game.path}/seats/0`, { invite: cy.id });
    await world.settle();
    await act({ ada, cy, game });
    await world.settle();
    const { status, seats } = await game.view();
    expect([status, seats[0].player.id, seats[0].invited]).toEqual(["playing", ada.id, null]);
  });

  test("whom the organizer asked can't take the seat of a player who has come back", async () => {
    const { world, game, olga, cy, seat } = await organized(ONE_HAND);
    await world.pass(HOUR);
    await olga.ok("PUT", `${game.path}/seats/${seat}`, { invite: cy.id });
    await game.play(({ turn }) => turn.seat === seat);
    await game.move();
    expect(outcome(await cy.post(`${game.path}/join`))).toBe("404 not_found");
    await game.play();
    expect(verify(await olga.read(`${game.path}/record`)).ok).toBe(true);
  });

  test("can't be someone whom an opponent has blocked, or the organizer", async () => {
    const { game, olga, cy } = await organized();
    const [ada, ben] = game.players;
    await ben.ok("PUT", `/v1/me/blocks/${cy.id}`);
    for (const { id } of [cy, olga, ben])
      expect(outcome(await ada.put(`${game.path}/seats/0`, { invite: id }))).toBe(
        "403 not_allowed",
      );
  });
});
