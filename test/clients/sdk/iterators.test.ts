import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { MatchemClient } from "../../../clients/sdk/index.ts";
import { greedyMove, ONE_HAND } from "../../kit/games.ts";
import { eventually } from "../../kit/receiver.ts";
import { startTestServer } from "../../kit/server.ts";
import { createWorld, PUBLIC_URL } from "../../kit/world.ts";
import { answerLost, bare, startGateway } from "./gateway.ts";
import { signedUp } from "./players.ts";

async function gathered(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

test("a list is followed past its pages, each item once", async () => {
  const ada = await signedUp((await startTestServer()).url);
  const create = async () => (await ada.createGame({ visibility: "public" })).id;
  const ids = (await Promise.all(Array.from({ length: 105 }, create))).sort();
  for (const list of [() => ada.myGames(), () => ada.openGames()]) {
    await eventually(async () =>
      expect((await gathered(list())).map(({ id }) => id).sort()).toEqual(ids),
    );
  }
  expect(await gathered(ada.myGames({ filter: "finished" }))).toEqual([]);
  expect(await gathered(ada.tokens())).toMatchObject([{ current: true }]);
});

test("two players who follow a game finish it, and a watcher misses nothing in an outage", async () => {
  const { url } = await startTestServer();
  const gateway = await startGateway(url);
  const [ada, ben] = [await signedUp(url), await signedUp(url, {}, "Ben")];
  const watcher = await signedUp(gateway.url);
  const { id } = await ada.createGame({ ...ONE_HAND, visibility: "public" });
  gateway.faults.push(...Array(7).fill(bare(502)), answerLost);
  const play = async (player) => {
    await player.joinGame(id);
    for await (const { game } of player.followGame(id)) {
      if (game.you.legalMoves.length > 0) await player.makeMove(id, greedyMove(game));
    }
  };
  const [seen] = await Promise.all([gathered(watcher.followEvents(id)), play(ada), play(ben)]);
  expect(gateway.faults, "the outage was met").toEqual([]);
  expect(seen.at(-1).type).toBe("gameFinished");
  expect(seen).toEqual((await watcher.listEvents(id, { limit: 1000 })).events);
});

test("following a game that is over ends at once, from any event", async () => {
  const ada = await signedUp((await startTestServer()).url);
  const { id } = await ada.createGame({ bots: ["easy"] });
  const { game, events } = await ada.resignGame(id);
  const after = events[0].seq - 1;
  expect(await gathered(ada.followGame(id))).toEqual([{ game, events: [] }]);
  expect(await gathered(ada.followGame(id, { after }))).toEqual([{ game, events }]);
  expect(await gathered(ada.followEvents(id, { after: game.version }))).toEqual([]);
});

test("following from beyond a game's version, as after a restore, fails and doesn't hang", async () => {
  const ada = await signedUp((await startTestServer({ MATCHEM_MAX_WAIT_SECONDS: "0" })).url);
  const { id, version } = await ada.createGame();
  await expect(gathered(ada.followGame(id, { after: version + 1 }))).rejects.toMatchObject({
    code: "version_conflict",
  });
});

test("where the feed holds no request, a follower pauses as it is told", async () => {
  const world = await createWorld("embedded", { MATCHEM_MAX_WAIT_SECONDS: "0" });
  const [ada, polls] = [await world.api.signUp(), []];
  const { id, version: after } = await ada.ok("POST", "/v1/games");
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
  onTestFinished(() => void vi.useRealTimers());
  let asking = false;
  async function fetch(url, init) {
    asking = true;
    const answer = await world.app.request(url, init, { address: "192.0.2.1" });
    const body = await answer.json();
    if ("pollAfterMs" in body) polls.push({ at: Date.now(), told: body.pollAfterMs });
    // The game looks idle for longer at each answer, so the pauses differ.
    world.clock.now += 20_000;
    asking = false;
    return Response.json(body);
  }
  const client = new MatchemClient({
    baseUrl: PUBLIC_URL,
    token: ada.token,
    fetch,
    webSocket: null,
  });
  const following = gathered(client.followEvents(id, { after }));

  // The follower's clock moves only between its requests, a tenth of a second at a time.
  async function runUntilPoll(count) {
    while (polls.length < count) {
      await setImmediate();
      if (!asking) vi.advanceTimersByTime(100);
    }
  }
  await runUntilPoll(3);
  await ada.ok("POST", `/v1/games/${id}/leave`);
  await runUntilPoll(4);
  expect((await following).at(-1).type).toBe("gameCancelled");
  const told = polls.slice(0, -1).map(({ told }) => told / 1000);
  const paused = polls.slice(1).map(({ at }, index) => Math.floor((at - polls[index].at) / 1000));
  expect(new Set(told).size).toBe(3);
  expect(paused).toEqual(told);
});
