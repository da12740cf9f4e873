import { describe, expect, test } from "vitest";
import { GAME_QUOTAS } from "../../../../api/features/games/quotas.ts";
import { LONGEST_QUEUE, QUEUE_QUOTA } from "../../../../api/features/quick-games/queue.ts";
import { check } from "../../../../api/operator/index.ts";
import { count, counted } from "../../../../api/platform/limits/quotas.ts";
import { TableUnavailable } from "../../../../api/platform/table/table.ts";
import { DAY, MINUTE } from "../../../../api/platform/time.ts";
import { DEFAULT_RULES, verify } from "../../../../engine/index.ts";
import { keyed, outcome } from "../../../kit/client.ts";
import { ONE_HAND, signUpPlayers, TestGame } from "../../../kit/games.ts";
import { ADAPTERS, itemsOf } from "../../../kit/tables.ts";
import { createWorld } from "../../../kit/world.ts";
import { exportOf, importInto, quietly } from "../../operator/kit.ts";

const QUICK = "/v1/games/quick";
const ask = (player, terms = {}, headers = {}) => player.ok("POST", QUICK, terms, headers);
const block = (player, other) => player.ok("PUT", `/v1/me/blocks/${other.id}`);
const seatedIn = ({ seats }) => seats.flatMap(({ player }) => player?.id ?? []);

async function gamesIn({ table }) {
  const items = await itemsOf(table);
  return new Set(items.filter(({ pk }) => pk.startsWith("game#")).map(({ pk }) => pk)).size;
}

/** The same table, with some of its methods replaced. */
function tableWith(table, methods) {
  return new Proxy(table, { get: (_, name) => methods[name] ?? table[name]?.bind(table) });
}

// Nothing here settles unless it says so, so no list or index knows of any table.
describe.each(ADAPTERS)("playing someone, on the %s table", (adapter) => {
  async function club(size, environment = {}) {
    const world = await createWorld(adapter, environment);
    return { world, players: await signUpPlayers(world.api, size) };
  }

  test("the first opens a public table, the second starts it, and the third opens another", async () => {
    const { world, players } = await club(3);
    const [ada, ben, cy] = players;
    const terms = { ...ONE_HAND, rated: true };
    const opened = await ask(ada, { ...terms, entropy: "a" });
    expect(opened).toMatchObject({
      status: "waiting",
      visibility: "public",
      quick: true,
      ...terms,
    });
    const started = await ask(ben, { ...terms, entropy: "b" });
    expect(started).toMatchObject({ id: opened.id, status: "playing", you: { seat: 1 } });
    expect((await ask(cy, terms)).id).not.toBe(opened.id);

    const game = new TestGame(opened.id, [ada, ben]);
    await game.play();
    await world.settle();
    const record = await ada.read(`${game.path}/record`);
    expect(verify(record).ok).toBe(true);
    expect(record.events.flatMap(({ entropy }) => entropy ?? [])).toEqual(["a", "b"]);
    expect((await ada.ok("POST", `${game.path}/rematch`)).quick).toBeUndefined();
  });

  test.each([
    [2, 2],
    [2, 13],
    [3, 9],
    [4, 9],
  ])("tables of %i fill when %i ask at once, each at another process", async (size, asking) => {
    const { world, players } = await club(asking);
    const answers = await Promise.all(
      players.map((player, index) =>
        ask(player.at(world.newProcess().api), { players: size }, index % 2 ? keyed("k") : {}),
      ),
    );
    const ids = [...new Set(answers.map(({ id }) => id))];
    const games = await Promise.all(ids.map((id) => world.api.read(`/v1/games/${id}`)));
    expect(await gamesIn(world)).toBe(Math.ceil(asking / size));
    expect(games.filter(({ turn }) => turn)).toHaveLength(Math.floor(asking / size));
    expect(games.flatMap(seatedIn).sort()).toEqual(players.map(({ id }) => id).sort());
  });

  test("asking again while waiting gives the same table, even at the same instant", async () => {
    const { world, players } = await club(2);
    for (const player of players) {
      const asking = [0, 1, 2].map(() => ask(player.at(world.newProcess().api), { players: 3 }));
      expect(new Set((await Promise.all(asking)).map(({ id }) => id)).size).toBe(1);
    }
    const again = await ask(players[0], { players: 3 }, keyed("later"));
    expect([seatedIn(again), await gamesIn(world)]).toEqual([players.map(({ id }) => id), 1]);
  });

  test("a repeat under a key takes no second seat, though its game has begun", async () => {
    const { world, players } = await club(3);
    const [ada, ben, cy] = players;
    const first = await ask(ada, {}, keyed("a"));
    const duplicates = [0, 1, 2, 3].map(() => ask(ben.at(world.newProcess().api), {}, keyed("b")));
    for (const answer of await Promise.all(duplicates)) expect(answer.id).toBe(first.id);
    const next = await ask(cy);
    expect(await ask(ada, {}, keyed("a"))).toEqual(first);
    expect(outcome(await ada.post(QUICK, { players: 3 }, keyed("a")))).toMatch(/key_reused/);
    expect((await ask(ada, {}, keyed("another"))).id).toBe(next.id);
  });

  test("only the same terms meet, however they are spelled, and never at a table made by hand", async () => {
    const { players } = await club(3);
    const [ada, ben, cy] = players;
    await cy.ok("POST", "/v1/games", { visibility: "public" });
    const { id } = await ask(ada);
    const others = [{ players: 3 }, { rated: true }, { turnTimeoutSeconds: null }, ONE_HAND];
    for (const terms of others) expect(seatedIn(await ask(ben, terms))).toEqual([ben.id]);
    const spelled = { players: 2, rated: false, turnTimeoutSeconds: 604_800, rules: DEFAULT_RULES };
    expect((await ask(ben, spelled)).id).toBe(id);
  });

  test("a block holds both ways and against any seat, and the next player takes the oldest table", async () => {
    const { players } = await club(5);
    const [ada, ben, cy, di, ed] = players;
    await block(ben, cy);
    await block(di, ada);
    await block(di, cy);
    const tables = [];
    for (const player of [ada, ben, cy, di, cy, ed])
      tables.push((await ask(player, { players: 3 })).id);
    const [first, , second, third] = tables;
    expect(new Set(tables).size).toBe(3);
    expect(tables).toEqual([first, first, second, third, second, first]);
  });

  test("two who ask at once stay apart where one has blocked the other", async () => {
    const { world, players } = await club(2);
    await block(players[0], players[1]);
    const games = await Promise.all(players.map((one) => ask(one.at(world.newProcess().api))));
    expect(games.map(seatedIn)).toEqual(players.map(({ id }) => [id]));
  });

  test.each([
    ["its host has left", ({ ada, path }) => ada.ok("POST", `${path}/leave`)],
    ["its host is deleted", ({ ada }) => ada.ok("DELETE", "/v1/me")],
    ["it has a bot", ({ ada, path }) => ada.ok("PUT", `${path}/seats/2`, { bot: "easy" })],
    [
      "its host removed the player",
      async ({ ada, ben, path }) => {
        await ben.ok("POST", `${path}/join`);
        await ada.ok("PUT", `${path}/seats/1`, {});
      },
    ],
    [
      "its wait is over",
      ({ world }) => {
        world.clock.now += 7 * DAY;
      },
    ],
  ])("a table is passed over where %s", async (_, change) => {
    const { world, players } = await club(2);
    const [ada, ben] = players;
    const { id } = await ask(ada, { players: 3 });
    await change({ world, ada, ben, path: `/v1/games/${id}` });
    expect(seatedIn(await ask(ben, { players: 3 }))).toEqual([ben.id]);
  });

  test.each(["before", "after"])(
    "a process that dies %s any write holds nobody up, and its repeat takes one seat",
    async (when) => {
      const { world, players } = await club(2);
      let deaths = 0;
      for (const dying of [0, 1])
        for (let fatal = 1; fatal <= 3; fatal++) {
          const terms = { turnTimeoutSeconds: 100 + 10 * dying + fatal };
          const key = keyed(`${dying} ${fatal}`);
          let writes = 0;
          async function put(item, options) {
            if (++writes < fatal + (when === "after" ? 1 : 0)) {
              const landed = await world.table.put(item, options);
              if (writes < fatal) return landed;
            }
            throw new TableUnavailable("it died");
          }
          const doomed = world.newProcess({ table: tableWith(world.table, { put }) }).api;
          const before = await gamesIn(world);
          for (const [index, player] of players.entries())
            if (index !== dying) await ask(player, terms, key);
            else if ((await player.at(doomed).post(QUICK, terms, key)).status === 503) deaths++;
          const { id } = await ask(players[dying], terms, key);
          expect((await world.api.read(`/v1/games/${id}`)).status).toBe("playing");
          expect(await gamesIn(world)).toBe(before + 1);
        }
      // Opening a table takes three writes, and joining one takes two.
      expect(deaths).toBe(5);
    },
  );

  test("opening counts as a new game and joining as a join, and a refusal holds nobody up", async () => {
    const { world, players } = await club(3, { MATCHEM_RATE_LIMITS: "on" });
    const [ada, ben, cy] = players;
    const { games, joins } = GAME_QUOTAS;
    await count(world.services, games, ada.id, games.limit);
    await count(world.services, QUEUE_QUOTA, cy.id, QUEUE_QUOTA.limit);
    expect(outcome(await cy.post(QUICK))).toBe("429 rate_limited");
    expect(outcome(await ada.post(QUICK))).toBe("429 rate_limited");
    await ask(ben);
    await ask(ben);
    expect((await ask(ada)).status).toBe("playing");
    const used = (player) =>
      Promise.all([games, joins].map((quota) => counted(world.services, quota, player.id)));
    expect([await used(ada), await used(ben)]).toEqual([
      [games.limit, 1],
      [1, 0],
    ]);
  });
});

test.each([
  [60, 10 * MINUTE],
  [1800, 30 * MINUTE],
  [86_400, 7 * DAY],
  [null, 7 * DAY],
])("a table with a clock of %s seconds waits %i ms", async (turnTimeoutSeconds, wait) => {
  const world = await createWorld();
  const ada = await world.api.signUp();
  const { id, expiresAt } = await ask(ada, { turnTimeoutSeconds });
  expect(Date.parse(expiresAt) - world.clock.now).toBe(wait);
  await world.pass(wait);
  expect((await ada.read(`/v1/games/${id}`)).status).toBe("cancelled");
});

test("a crowd that asks at once is all seated, though it is larger than a writer's tries", async () => {
  const players = await signUpPlayers((await createWorld()).api, 80);
  const answers = await Promise.all(players.map((player) => ask(player)));
  expect(new Set(answers.map(({ id }) => id)).size).toBe(40);
});

test("each starts with their own autoplay, whether they open the table or join it", async () => {
  const players = await signUpPlayers((await createWorld()).api);
  const autoplay = { forced: true, matches: true, keepWilds: true };
  for (const player of players) {
    await player.ok("PATCH", "/v1/me", { autoplay });
    expect((await ask(player)).you.autoplay).toMatchObject(autoplay);
  }
});

test("bad terms are refused by name, and store nothing", async () => {
  const world = await createWorld();
  const ada = await world.api.signUp();
  const before = await itemsOf(world.table);
  for (const [terms, pointer] of [
    [{ players: 5 }, "/players"],
    [{ bots: ["easy"] }, "/bots"],
    [{ rated: true, turnTimeoutSeconds: null }, "/rated"],
    [{ rules: { deck: { 1: 1 } } }, "/rules/deck"],
  ])
    expect((await ada.post(QUICK, terms)).body.errors).toMatchObject([{ pointer }]);
  expect(await itemsOf(world.table)).toEqual(before);
});

test("a queue stays short, whatever its hosts do", async () => {
  const world = await createWorld();
  for (const host of await signUpPlayers(world.api, LONGEST_QUEUE + 2)) {
    const { id } = await ask(host, { players: 3 });
    await host.ok("PUT", `/v1/games/${id}/seats/2`, { bot: "easy" });
  }
  const queue = (await itemsOf(world.table)).find(({ pk }) => pk.startsWith("quick#"));
  expect(JSON.parse(queue.data)).toHaveLength(LONGEST_QUEUE);
});

test("a waiting table and its key survive an export, and a deletion leaves nothing of the player", async () => {
  const world = await createWorld();
  const [ada, ben] = await signUpPlayers(world.api);
  const { id } = await ask(ada, { turnTimeoutSeconds: 60 }, keyed("k"));
  await world.settle();
  const copy = await createWorld("embedded", {}, "copy");
  await importInto(copy, (await exportOf(world)).text);
  for (const { services } of [world, copy])
    expect(await check(services, quietly)).toMatchObject({ games: 1, faults: [] });
  expect((await ask(ben.at(copy.api), { turnTimeoutSeconds: 60 })).id).toBe(id);
  expect((await ask(ada.at(copy.api), { turnTimeoutSeconds: 60 }, keyed("k"))).id).toBe(id);

  await ada.ok("DELETE", "/v1/me");
  await world.pass(MINUTE);
  const left = (await itemsOf(world.table)).filter(({ pk }) => pk === `player#${ada.id}`);
  expect(left.map(({ sk }) => sk)).toEqual(["account"]);
  expect((await ben.read(`/v1/games/${id}`)).status).toBe("cancelled");
});
