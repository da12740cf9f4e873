import { expect, test, vi } from "vitest";
import { SYSTEM } from "../../../../api/platform/contract/services.ts";
import { createApi } from "../../../../api/platform/http/api.ts";
import { SHARES } from "../../../../api/platform/limits/admission.ts";
import { RATE } from "../../../../api/platform/limits/buckets.ts";
import { fairQueue } from "../../../../api/platform/limits/fair-queue.ts";
import { Lane } from "../../../../api/platform/limits/lane.ts";
import { MINUTE, SECOND } from "../../../../api/platform/time.ts";
import { Client, outcome } from "../../../kit/client.ts";
import { seat, signUpPlayers } from "../../../kit/games.ts";
import { storeLongGame } from "../../../kit/long-game.ts";
import { eventually } from "../../../kit/receiver.ts";
import { createWorld } from "../../../kit/world.ts";

const ON = { MATCHEM_RATE_LIMITS: "on" };
const LIMITED = "429 rate_limited";
const SORTED = "/v1/me/games?filter=turn&order=deadline&limit=1";
const times = (count, send) => Array.from({ length: count }, (_, index) => send(index));

/** Holds the queries that `matches` picks until `open`. */
function holdQueries({ table }, matches) {
  const query = table.query.bind(table);
  const held = [];
  let open = () => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  vi.spyOn(table, "query").mockImplementation(async (asked) => {
    if (matches(asked)) {
      held.push(asked);
      await opened;
    }
    return query(asked);
  });
  return { held, open };
}

/** The API as a host has it that lets no request wait. */
function impatient({ services }) {
  const app = createApi(services, { arrivalOf: ({ env }) => env, longestWaitMs: 0 });
  const send = (path, init = {}, address = "192.0.2.1") => app.request(path, init, { address });
  return { send, from: (address) => new Client((path, init) => send(path, init, address)) };
}

test("a caller's requests past a few wait their turn, and neither a bystander nor a forger waits with them", async () => {
  const world = await createWorld("embedded", ON);
  const [ada, ben] = await signUpPlayers(world.api);
  const { held, open } = holdQueries(world, ({ pk }) => pk.startsWith(ada.id));
  const flood = times(100, () => ada.get("/v1/me/games"));
  await eventually(() => expect(held).toHaveLength(SHARES.ordinary.atOnce));

  expect(outcome(await ben.get("/v1/me/games"))).toBe("200");
  expect(outcome(await ada.as(`${ada.token.slice(0, -4)}0000`).get("/v1/me"))).toBe(
    "401 unauthorized",
  );
  expect(held).toHaveLength(SHARES.ordinary.atOnce);
  open();
  expect(new Set((await Promise.all(flood)).map(outcome))).toEqual(new Set(["200"]));
});

test.each([SORTED, "/v1/me/games?filter=invited&order=known"])(
  "%s is sorted for two requests at a time, and the caller plays on meanwhile",
  async (path) => {
    const world = await createWorld("embedded", ON);
    const [ada] = await signUpPlayers(world.api, 1);
    const game = await seat([ada], { bots: ["easy"] });
    const { held, open } = holdQueries(world, ({ limit }) => limit > 1000);
    const flood = times(100, () => ada.get(path));
    await game.move();
    expect(held).toHaveLength(SHARES.longReads.atOnce);
    open();
    expect(new Set((await Promise.all(flood)).map(outcome))).toEqual(new Set(["200"]));
  },
);

test("held feed requests take no place", async () => {
  const world = await createWorld("embedded", ON);
  const game = await seat(await signUpPlayers(world.api));
  const { mover, game: view } = await game.turn();
  const polls = times(3 * SHARES.ordinary.atOnce, () =>
    mover.read(`${game.path}/events?after=${view.version}&wait=25`),
  );
  await game.move();
  for (const { events } of await Promise.all(polls)) expect(events).not.toEqual([]);
});

test("moves that wait for hard bots take no place", async () => {
  const world = await createWorld("embedded", ON);
  const [ada] = await signUpPlayers(world.api, 1);
  const stalled = world.newProcess({ pause: () => new Promise(() => {}) });
  const waiting = () => fairQueue(stalled.services).backlogOf(ada.id);
  // A bot starts about every second game.
  for (const _ of times(60, String))
    ada.at(stalled.api).post("/v1/games", { bots: ["hard", "hard"] });
  await eventually(() => expect(waiting()).toBeGreaterThan(SHARES.ordinary.atOnce));
});

test.each(["/record", "/events?limit=1000", "?version=900"])(
  "a game's %s is charged by what it reads, to its caller alone, until time has paid for it",
  async (part) => {
    const world = await createWorld("embedded", ON);
    const { id } = await storeLongGame(world.table, { handsToWin: 1 });
    const path = `/v1/games/${id}${part}`;
    const { send, from } = impatient(world);
    let served = 0;
    for (let answer = await send(path); answer.ok; answer = await send(path)) {
      await answer.text();
      served++;
    }

    expect(served).toBeGreaterThan(10);
    expect(served).toBeLessThan(RATE.burst / 2);
    const refused = await from("192.0.2.1").get(path);
    expect([outcome(refused), refused.headers.get("Retry-After")]).toEqual([LIMITED, "1"]);
    expect(outcome(await from("198.51.100.7").get(path))).toBe("200");
    world.clock.now += SECOND;
    expect(outcome(await from("192.0.2.1").get(path))).toBe("200");
  },
);

test("a record keeps its place until it is read, cancelled or left unread for a minute", async () => {
  const world = await createWorld("embedded", ON);
  const path = `/v1/games/${(await storeLongGame(world.table, { handsToWin: 1 })).id}/record`;
  const { send } = impatient(world);
  const isFull = async () => (await send(path, { method: "HEAD" })).status === 429;
  const [read, cancelled] = [await send(path), await send(path)];
  expect(await isFull()).toBe(true);
  await read.text();
  expect([await isFull(), await isFull()]).toEqual([false, false]);

  vi.useFakeTimers({ toFake: ["setTimeout"] });
  const forgotten = await send(path);
  vi.advanceTimersByTime(MINUTE);
  vi.useRealTimers();
  await expect(forgotten.text()).rejects.toThrow("stopped reading");
  const last = await send(path);
  expect([last.status, await isFull()]).toEqual([200, true]);
  await cancelled.body.cancel();
  expect(await isFull()).toBe(false);
  await last.body.cancel();
});

test("a lane makes a caller wait off their debt, and turns a line away when the server stops", async () => {
  const stopping = new AbortController();
  const host = { ...SYSTEM, stopping: stopping.signal };
  const lane = new Lane(host, { atOnce: 1, burst: 0, perSecond: 1000 });
  const start = Date.now();
  lane.charge("ada", 50);
  await lane.enter("ada", start + MINUTE);
  expect(Date.now() - start).toBeGreaterThanOrEqual(45);

  const waiting = lane.enter("ada", start + MINUTE);
  stopping.abort();
  lane.leave("ada");
  await expect(waiting).rejects.toThrow("was not carried out");
});
