import { describe, expect, onTestFinished, test } from "vitest";
import { longPolls } from "../../../../../api/features/games/projections/long-polls.ts";
import { outcome } from "../../../../kit/client.ts";
import { ONE_HAND, startGame } from "../../../../kit/games.ts";
import { ADAPTERS, itemsOf } from "../../../../kit/tables.ts";
import { createWorld } from "../../../../kit/world.ts";

describe.each(ADAPTERS)("reading a game, on the %s table", (adapter) => {
  async function started(settings = {}, environment = {}) {
    const world = await createWorld(adapter, environment);
    const game = await startGame(world.api, settings);
    return { world, game, ada: game.players[0], ben: game.players[1] };
  }

  test("a tag holds for one viewer, until the game changes", async () => {
    const { game, ada, ben } = await started();
    const tag = (await ada.get(game.path)).headers.get("etag");
    const ask = async (player, given = tag) =>
      (await player.get(game.path, { "If-None-Match": given })).status;
    expect([await ask(ada), await ask(ada, `"x", W/${tag}`), await ask(ben)]).toEqual([
      304, 304, 200,
    ]);
    await game.move();
    expect(await ask(ada)).toBe(200);
  });

  test("a past version is the game as its viewer saw it then, in any process", async () => {
    const { world, game } = await started({ rules: { handsToWin: 2 } });
    const seen = [];
    const end = await game.play((view) => !seen.push(view));
    expect(seen.length).toBeGreaterThan(20);
    for (const view of seen.slice(-40)) {
      const viewer = game.players[view.you.seat].at(world.newProcess().api);
      expect(await viewer.read(`${game.path}?version=${view.version}`)).toEqual(view);
    }
    const at = (version) => game.players[0].get(`${game.path}?version=${version}`);
    expect((await at(1)).body).toMatchObject({ version: 1, status: "waiting" });
    expect((await at(end.version - 1)).body).toMatchObject({
      turn: null,
      fairness: { seed: null },
    });
    for (const bad of [0, end.version + 1, "x", 1.5])
      expect(outcome(await at(bad))).toBe("422 invalid_request");
  });

  test("the feed resumes from any seq, with no gaps", async () => {
    const { world, game, ada } = await started({ ...ONE_HAND, bots: ["normal"] });
    const { version } = await game.play();
    const all = await game.events();
    expect(all.map(({ seq }) => seq)).toEqual(
      Array.from({ length: version }, (_, index) => index + 1),
    );
    const cold = ada.at(world.newProcess().api);
    for (let after = 0; after <= version + 1; after++) {
      const feed = await cold.read(`${game.path}/events?after=${after}&limit=3`);
      expect(feed).toMatchObject({ events: all.slice(after, after + 3), version });
    }
  });

  test("the feed hides the same cards after the game as during it", async () => {
    const { world, game } = await started({ rules: { handsToWin: 2 }, visibility: "public" });
    await game.play();
    const secret = ({ type }) => type === "handDealt" || type === "cardsDrawn";
    const watched = (await world.api.read(`${game.path}/events`)).events.filter(secret);
    expect(watched.length).toBeGreaterThan(2);
    expect(watched.filter((event) => "cards" in event)).toEqual([]);
    for (const event of (await game.events(1)).filter(secret)) {
      expect("cards" in event).toBe(event.seat !== 0);
    }
  });

  /** Resolves once a request for the feed is waiting, for longer than a test may last. */
  async function hold({ services, api }, player, game) {
    const polls = longPolls(services);
    const open = polls.open.bind(polls);
    const waiting = new Promise((resolve) => {
      polls.open = (...given) => {
        const { next, end } = open(...given);
        function announced(ms) {
          resolve();
          return next(ms);
        }
        return { next: announced, end };
      };
    });
    onTestFinished(() => polls.close());
    const { version } = await game.view();
    const feed = player.at(api).read(`${game.path}/events?after=${version}&wait=300`);
    await waiting;
    return { feed };
  }

  test("a held request is answered by the next move", async () => {
    const { world, game, ada } = await started({}, { MATCHEM_MAX_WAIT_SECONDS: "300" });
    const { feed } = await hold(world, ada, game);
    await game.move();
    expect(await feed).toMatchObject({ events: [{ type: "cardsPlayed" }], pollAfterMs: 0 });
    expect(world.log.filter(({ error }) => error)).toEqual([]);
  });

  test("a held request hears of another server's move", async () => {
    const { world, game, ada } = await started({}, { MATCHEM_MAX_WAIT_SECONDS: "300" });
    const other = world.newProcess({ settings: { ...world.services.settings, sharedTable: true } });
    const { feed } = await hold(other, ada, game);
    await game.move();
    expect(await feed).toMatchObject({ events: [{ type: "cardsPlayed" }] });
  });

  test("where requests aren't held, a quiet game is asked about less and less", async () => {
    const { world, game, ada } = await started({}, { MATCHEM_MAX_WAIT_SECONDS: "0" });
    const pause = async () =>
      (await ada.read(`${game.path}/events?after=99&wait=1000`)).pollAfterMs;
    expect(await pause()).toBe(1000);
    await world.pass(3_600_000);
    expect(await pause()).toBe(30_000);
  });

  test("reading changes nothing", async () => {
    const { world, game, ada } = await started();
    await world.settle();
    const before = await itemsOf(world.table);
    for (const path of [game.path, `${game.path}/events`, "/v1/me/games?filter=turn"])
      await ada.read(path);
    expect(await itemsOf(world.table)).toEqual(before);
  });
});
