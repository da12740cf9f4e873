import { describe, expect, test } from "vitest";
import { WATCH_LINK_QUOTA } from "../../../../api/features/organizing/watch-link.ts";
import { count } from "../../../../api/platform/limits/quotas.ts";
import { verify } from "../../../../engine/index.ts";
import { keyed, outcome } from "../../../kit/client.ts";
import { ONE_HAND, seat, signUpPlayers } from "../../../kit/games.ts";
import { ADAPTERS } from "../../../kit/tables.ts";
import { createWorld } from "../../../kit/world.ts";

describe.each(ADAPTERS)("the host's seats, on the %s table", (adapter) => {
  async function waiting(settings = {}) {
    const world = await createWorld(adapter);
    const [ada, ben, cy] = await signUpPlayers(world.api, 3);
    const game = await seat([ada, ben], { players: 3, ...ONE_HAND, ...settings });
    const put = (seat, body, player = ada) => player.put(`${game.path}/seats/${seat}`, body);
    return { world, ada, ben, cy, game, put };
  }

  test("someone who is removed is out, and comes back only by invitation", async () => {
    const { world, ben, game, put } = await waiting();
    const { inviteCode } = await game.view();
    expect((await put(1, {})).body.seats[1]).toMatchObject({ player: null, invited: null });
    await world.settle();
    expect([outcome(await ben.get(game.path)), await ben.all("/v1/me/games")]).toEqual([
      "404 not_found",
      [],
    ]);
    const renewed = { inviteCode: (await game.view()).inviteCode };
    expect(outcome(await ben.post(`${game.path}/join`, { inviteCode }))).toBe("404 not_found");
    expect(outcome(await ben.post(`${game.path}/join`, renewed))).toBe("403 not_allowed");
    await put(2, { invite: ben.id });
    await world.settle();
    expect(await ben.all("/v1/me/games?filter=invited")).toHaveLength(1);
    expect((await ben.ok("POST", `${game.path}/join`)).you.seat).toBe(2);
  });

  test("a bot in the last seat starts the game, whose record verifies and whose rematch has the bot", async () => {
    const { ada, game, put } = await waiting();
    expect((await put(2, { bot: "hard" })).body).toMatchObject({ status: "playing" });
    expect(outcome(await put(1, {}))).toBe("409 game_not_waiting");
    await game.play();
    expect(verify(await ada.read(`${game.path}/record`)).ok).toBe(true);
    expect((await ada.ok("POST", `${game.path}/rematch`)).seats[2].bot).toBe("hard");
  });

  test("a repeat under a key removes nobody who has sat down since, and outlasts the start", async () => {
    const { ada, cy, game } = await waiting({ visibility: "public" });
    const remove = () => ada.put(`${game.path}/seats/1`, {}, keyed("out"));
    const removal = await remove();
    await cy.ok("POST", `${game.path}/join`);
    expect((await remove()).text).toBe(removal.text);
    expect((await game.view()).seats[1].player.id).toBe(cy.id);

    const seatBot = (seat) => ada.put(`${game.path}/seats/${seat}`, { bot: "easy" }, keyed("bot"));
    const start = await seatBot(2);
    expect([start.body.status, (await seatBot(2)).text]).toEqual(["playing", start.text]);
    expect(outcome(await seatBot(1))).toBe("422 idempotency_key_reused");
  });

  test("a player who handed their seat to a bot gets the first answer again, with no cards", async () => {
    const { ben, game, put } = await waiting();
    await put(2, { bot: "easy" });
    const handOver = () => ben.put(`${game.path}/seats/1`, { bot: "easy" }, keyed("bye"));
    const first = await handOver();
    expect([first.body.you, (await handOver()).text]).toEqual([null, first.text]);
  });

  test("a repeat changes nothing, and a table's changes are bounded", async () => {
    const { cy, put } = await waiting();
    const { version } = (await put(2, { invite: cy.id })).body;
    expect((await put(2, { invite: cy.id })).body.version).toBe(version);
    for (let change = 1; change < 50; change++)
      expect(outcome(await put(2, change % 2 ? {} : { invite: cy.id }))).toBe("200");
    expect(outcome(await put(2, { bot: "easy" }))).toBe("409 limit_reached");
  });

  test("only the host may, and not with just anything", async () => {
    const { ada, ben, cy, put } = await waiting({ rules: {}, rated: true });
    const answers = [
      await put(2, {}, ben),
      await put(2, {}, cy),
      await put(0, {}),
      await put(3, {}),
      await put(2, { invite: ben.id }),
      await put(2, { invite: ada.id }),
      await put(2, { invite: "nobody" }),
      await put(2, { invite: cy.id, bot: "easy" }),
      await put(2, { bot: "easy" }),
    ];
    expect(answers.map(({ status }) => status)).toEqual([
      403, 404, 403, 404, 403, 403, 422, 422, 422,
    ]);
  });

  test("an organizer can't fill every seat with bots", async () => {
    const ada = await (await createWorld(adapter)).api.signUp();
    const { id } = await ada.ok("POST", "/v1/games", { organize: true, bots: ["easy"] });
    expect(outcome(await ada.put(`/v1/games/${id}/seats/0`, { bot: "easy" }))).toBe(
      "403 not_allowed",
    );
  });

  test("only a new link counts towards the day's quota", async () => {
    const world = await createWorld(adapter, { MATCHEM_RATE_LIMITS: "on" });
    const ada = await world.api.signUp();
    const path = `${(await seat([ada], { players: 2 })).path}/watch-link`;
    await count(world.services, WATCH_LINK_QUOTA, ada.id, WATCH_LINK_QUOTA.limit - 1);
    expect([await ada.post(path), await ada.post(path)].map(outcome)).toEqual(["201", "201"]);
    await ada.ok("DELETE", path);
    expect(outcome(await ada.post(path))).toBe("429 rate_limited");
  });

  test("a link shows a private game, its feed and its record, gives no seat, and can be ended", async () => {
    const { world, ada, ben, cy, game, put } = await waiting();
    const path = `${game.path}/watch-link`;
    expect(outcome(await ben.post(path))).toBe("403 not_allowed");
    const { url, watchCode } = await ada.ok("POST", path, {}, keyed("link"));
    expect(url).toBe(`${(await game.view()).url}#watch=${watchCode}`);
    expect(await ada.ok("POST", path)).toEqual({ url, watchCode });
    expect(await world.api.read(`${game.path}?watchCode=${watchCode}`)).toMatchObject({
      you: null,
      inviteCode: null,
    });
    expect(outcome(await cy.post(`${game.path}/join`, { inviteCode: watchCode }))).toBe(
      "404 not_found",
    );
    await put(2, { bot: "easy" });
    await game.play();
    const seen = (code) =>
      Promise.all(
        ["", "/events", "/record"].map(
          async (part) => (await world.api.get(`${game.path}${part}?watchCode=${code}`)).status,
        ),
      );
    expect([await seen(watchCode), await seen("guess")]).toEqual([
      [200, 200, 200],
      [404, 404, 404],
    ]);

    await ada.ok("DELETE", path);
    await ada.ok("POST", path, {}, keyed("link"));
    expect(await seen(watchCode)).toEqual([404, 404, 404]);
    const next = await ada.ok("POST", path);
    expect([await seen(watchCode), await seen(next.watchCode)]).toEqual([
      [404, 404, 404],
      [200, 200, 200],
    ]);
  });
});

test("removing a guest renews the invite code, which they never see, and other changes and invitations leave it", async () => {
  const { api } = await createWorld();
  const [ada, ben, cy] = await signUpPlayers(api, 3);
  const { id, inviteCode } = await ada.ok("POST", "/v1/games", { players: 4, invite: [cy.id] });
  const path = `/v1/games/${id}`;
  await ben.ok("POST", `${path}/join`, { inviteCode }, keyed("join"));
  expect((await ada.ok("PUT", `${path}/seats/3`, { bot: "easy" })).inviteCode).toBe(inviteCode);

  const renewed = (await ada.ok("PUT", `${path}/seats/2`, {})).inviteCode;
  const disguised = await api.signUp("Not Ben");
  expect(outcome(await disguised.post(`${path}/join`, { inviteCode }))).toBe("404 not_found");
  expect((await ben.post(`${path}/join`, { inviteCode }, keyed("join"))).text).not.toContain(
    renewed,
  );
  await cy.ok("POST", `${path}/join`);
  expect((await disguised.ok("POST", `${path}/join`, { inviteCode: renewed })).status).toBe(
    "playing",
  );
});

test("a repeated request for a watch link never answers a newer link", async () => {
  const { api } = await createWorld();
  const ada = await api.signUp();
  const path = `${(await seat([ada], { players: 2 })).path}/watch-link`;
  const first = await ada.ok("POST", path, {}, keyed("first"));
  await ada.ok("DELETE", path);
  expect(await ada.ok("POST", path)).not.toEqual(first);
  expect(await ada.ok("POST", path, {}, keyed("first"))).toEqual(first);
});
