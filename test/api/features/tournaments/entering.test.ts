import { describe, expect, test } from "vitest";
import { LONGEST_WAIT, MOST_OPEN } from "../../../../api/features/tournaments/limits.ts";
import { DAY, HOUR, iso } from "../../../../api/platform/time.ts";
import { keyed, outcome } from "../../../kit/client.ts";
import { ADAPTERS } from "../../../kit/tables.ts";
import { organize } from "../../../kit/tournaments.ts";
import { createWorld, PUBLIC_URL, START } from "../../../kit/world.ts";

const CUP = { name: "Cup", format: "knockout" };
const idsIn = async (player, path) => (await player.all(path)).map(({ id }) => id);

describe.each(ADAPTERS)("before a tournament starts, on the %s table", (adapter) => {
  test("a bad setting is refused by its field", async () => {
    const ada = await (await createWorld(adapter)).api.signUp();
    const cases = [
      [{ name: " " }, "/name"],
      [{ format: "swiss" }, "/format"],
      [{ groupSize: 4 }, "/groupSize"],
      [{ format: "groups", groupSize: 9 }, "/groupSize"],
      [{ format: "groups", groupSize: 3, advance: 3 }, "/advance"],
      [{ startsAt: iso(START) }, "/startsAt"],
      [{ startsAt: iso(START + LONGEST_WAIT + 1) }, "/startsAt"],
      [{ game: { turnTimeoutSeconds: null } }, "/game/turnTimeoutSeconds"],
      [{ game: { players: 3 } }, "/game/players"],
      [{ game: { rated: true, rules: { handSize: 9 } } }, "/game/rated"],
      [{ game: { vacations: true, turnTimeoutSeconds: 60 } }, "/game/vacations"],
      [{ game: { rules: { deck: { 1: 2 } } } }, "/game/rules/deck"],
    ];
    for (const [given, pointer] of cases) {
      const { status, body } = await ada.post("/v1/tournaments", { ...CUP, ...given });
      expect([status, body.errors]).toMatchObject([422, [{ pointer }]]);
    }
  });

  test("a repeat under a key gets the first answer, even once its start has passed", async () => {
    const world = await createWorld(adapter);
    const ada = await world.api.signUp();
    const create = (body) => ada.post("/v1/tournaments", body, keyed("once"));
    const body = { ...CUP, startsAt: iso(START + 1000) };
    const [first, twin] = await Promise.all([create(body), create(body)]);
    await world.pass(2000);
    const late = await create(body);
    expect([twin.text, late.text]).toEqual([first.text, first.text]);
    expect(late.headers.get("idempotent-replayed")).toBe("true");
    expect(outcome(await create(CUP))).toBe("422 idempotency_key_reused");
    expect(await idsIn(ada, "/v1/me/tournaments")).toEqual([first.body.id]);
  });

  test("the link shows a visitor the terms and how many games begin at once, until the start", async () => {
    const { api } = await createWorld(adapter);
    const cup = await organize(api, 3, { format: "roundRobin" });
    const visit = () => api.get(`${cup.path}?inviteCode=${cup.inviteCode}`);
    expect((await visit()).body).toMatchObject({
      url: `${PUBLIC_URL}/tournaments/${cup.id}`,
      game: { turnTimeoutSeconds: 86_400, rules: { handsToWin: 1 }, talk: true },
      gamesAtOnce: { now: 3, most: 15 },
      entrants: [{ name: "P1", seed: null }, { name: "P2" }, { name: "P3" }],
      inviteCode: null,
    });
    const stranger = await api.signUp();
    expect(outcome(await stranger.get(cup.path))).toBe("404 not_found");
    expect(outcome(await stranger.post(`${cup.path}/join`, { inviteCode: "guess" }))).toBe(
      "404 not_found",
    );
    expect(await idsIn(stranger, "/v1/tournaments")).toEqual([]);
    await cup.start();
    expect((await visit()).body).toMatchObject({ status: 404, invitation: "started" });
    expect(outcome(await cup.join(stranger))).toBe("409 tournament_not_waiting");
  });

  test("a crowd that enters at once fills it exactly, and takes it off the public list", async () => {
    const { api } = await createWorld(adapter);
    const cup = await organize(api, 0, { format: "roundRobin", visibility: "public" });
    expect(await idsIn(api, "/v1/tournaments")).toEqual([cup.id]);
    const crowd = await Promise.all(Array.from({ length: 30 }, () => api.signUp()));
    const outcomes = (await Promise.all(crowd.map(cup.join))).map(outcome).sort();
    expect(outcomes).toEqual([...Array(16).fill("200"), ...Array(14).fill("409 tournament_full")]);
    expect(await idsIn(api, "/v1/tournaments")).toEqual([]);
  });

  test("who leaves may come back, who is removed may not, and a late repeat enters nobody", async () => {
    const { api } = await createWorld(adapter);
    const cup = await organize(api, 1, { visibility: "public" });
    const [[ada], ben] = [cup.players, await api.signUp("Ben")];
    const enter = () => ben.ok("POST", `${cup.path}/join`, {}, keyed("in"));
    await enter();
    await ben.ok("POST", `${cup.path}/leave`);
    expect((await enter()).you.entered).toBe(false);
    expect(await idsIn(ben, "/v1/me/tournaments")).toEqual([]);
    await cup.enter(ben);
    expect(await idsIn(ben, "/v1/me/tournaments")).toEqual([cup.id]);
    expect(outcome(await ben.delete(`${cup.path}/entrants/${ada.id}`))).toBe("403 not_allowed");
    await cup.organizer.ok("DELETE", `${cup.path}/entrants/${ada.id}`);
    expect(outcome(await cup.join(ada))).toBe("403 not_allowed");
    expect((await ada.read(cup.path)).you).toMatchObject({ entered: false, removed: true });
    expect((await ben.read(cup.path)).you).toMatchObject({ entered: true, removed: false });
    expect(outcome(await ben.post(`${cup.path}/start`))).toBe("403 not_allowed");
    expect(outcome(await cup.organizer.post(`${cup.path}/start`))).toBe("409 too_few_entrants");
  });

  test("the organizer's blocks keep a player out, and an entrant is told of their own", async () => {
    const world = await createWorld(adapter);
    const cup = await organize(world.api, 3);
    const [ada, ben, cy] = cup.players;
    const { headers } = await ada.get(cup.path);
    const recheck = () => ada.get(cup.path, { "If-None-Match": headers.get("etag") });
    expect((await recheck()).status).toBe(304);
    await ada.ok("PUT", `/v1/me/blocks/${ben.id}`);
    expect((await recheck()).body.you.blocked).toEqual([ben.id]);
    expect((await ada.all("/v1/me/tournaments"))[0].you.blocked).toEqual([ben.id]);
    expect((await cup.view(ben)).you.blocked).toEqual([]);
    await cup.organizer.ok("PUT", `/v1/me/blocks/${cy.id}`);
    await world.settle();
    expect(outcome(await cup.join(cy))).toBe("403 not_allowed");
    expect((await cup.view()).entrantCount).toBe(2);
    expect((await cup.start()).pairings).toMatchObject([{ players: [ada.id, ben.id] }]);
  });

  test.each([
    [1, "knockout", { status: "cancelled", cancelReason: "tooFew" }],
    [2, "knockout", { status: "playing", pairings: [{ gameId: expect.any(String) }] }],
    [3, "groups", { status: "playing", pairings: [{}, {}, {}, { stage: "knockout" }] }],
  ])("at its time, with %i in a %s, it needs no organizer", async (count, format, expected) => {
    const world = await createWorld(adapter);
    const cup = await organize(world.api, count, { format, startsAt: iso(START + HOUR) });
    await cup.organizer.ok("DELETE", "/v1/me");
    await world.pass(HOUR - 1);
    expect((await cup.view(cup.players[0])).status).toBe("waiting");
    await world.pass(1);
    expect(await cup.view(cup.players[0])).toMatchObject({
      ...expected,
      organizer: { deleted: true },
    });
  });

  test("one that nobody can or does start is cancelled", async () => {
    const world = await createWorld(adapter);
    const [orphan, forgotten] = [await organize(world.api, 2), await organize(world.api, 2)];
    await orphan.organizer.ok("DELETE", "/v1/me");
    expect((await orphan.view(orphan.players[0])).cancelReason).toBe("organizerGone");
    await world.pass(LONGEST_WAIT);
    expect(await forgotten.view()).toMatchObject({ status: "cancelled", cancelReason: "expired" });
  });

  test("new ones have a daily quota, and open ones a cap", async () => {
    const world = await createWorld(adapter, { MATCHEM_RATE_LIMITS: "on" });
    const ada = await world.api.signUp();
    const refusals = [];
    for (let made = 0; refusals.length < 3; ) {
      await world.pass(1000);
      const answer = await ada.post("/v1/tournaments", CUP);
      if (answer.status === 201) made++;
      else refusals.push([made, outcome(answer)]);
      if (answer.status !== 201) await world.pass(DAY);
    }
    expect(refusals).toEqual([
      [20, "429 rate_limited"],
      [40, "429 rate_limited"],
      [MOST_OPEN, "409 limit_reached"],
    ]);
  });

  test("requests that arrive together stop at the cap, and a place that is given up is free at once", async () => {
    const world = await createWorld(adapter);
    const [ada, ben] = [await world.api.signUp(), await world.api.signUp()];
    const create = (player) => player.post("/v1/tournaments", { ...CUP, visibility: "public" });
    const bens = async () => `/v1/tournaments/${(await create(ben)).body.id}`;
    for (let made = 0; made < MOST_OPEN - 1; made++) await create(ada);
    const [left, barred, first, second] = [await bens(), await bens(), await bens(), await bens()];
    await ada.ok("POST", `${barred}/join`);
    await ben.ok("DELETE", `${barred}/entrants/${ada.id}`);
    expect(outcome(await ada.post(`${barred}/join`))).toBe("403 not_allowed");
    await ada.ok("POST", `${left}/join`);
    await ada.ok("POST", `${left}/leave`);
    const joins = [first, second].map((path) => ada.post(`${path}/join`));
    const answers = await Promise.all([...joins, create(ada), create(ada)]);
    const refusals = answers.filter(({ status }) => status >= 300).map(outcome);
    expect(refusals).toEqual(Array(3).fill("409 limit_reached"));
    expect(await idsIn(ada, "/v1/me/tournaments")).toHaveLength(MOST_OPEN);
  });
});
