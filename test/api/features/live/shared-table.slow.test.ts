import { expect, test, vi } from "vitest";
import { ONE_HAND, seat, signUpPlayers } from "../../../kit/games.ts";
import { startTestServer } from "../../../kit/server.ts";
import { eventsIn, openStream } from "../../../kit/stream.ts";
import { itemsOf, sharedTable } from "../../../kit/tables.ts";

async function twoServers() {
  const shared = await sharedTable();
  return [await startTestServer(shared), await startTestServer(shared)];
}

test("a stream on one server gets every commit made on another, and leaves nothing behind", async () => {
  const [one, other] = await twoServers();
  const players = await signUpPlayers(one.api);
  const stream = await openStream(players[0].at(other.api));
  const game = await seat(players, ONE_HAND);
  await game.play();
  const feed = await game.events();
  // A slow `react` is run again by the sweep, which doubles its frame.
  const distinct = () => [
    ...new Map(eventsIn(stream.frames).map((event) => [event.seq, event])).values(),
  ];
  await stream.until(() => distinct().length === feed.length);
  expect(distinct()).toEqual(feed);
  const left = async (pattern) =>
    (await itemsOf(one.services.table)).filter(({ pk, sk }) => pattern.test(pk + sk));
  await vi.waitFor(async () => expect(await left(/^inbox#/)).toEqual([]), 10_000);
  expect(await left(/#stream#/)).toHaveLength(1);
  await other.stop();
  expect(await left(/#stream#/)).toEqual([]);
});

test("a 21st stream closes the oldest, though another server holds it", async () => {
  const [one, other] = await twoServers();
  const ada = await one.api.signUp();
  const oldest = await openStream(ada.at(other.api));
  for (let count = 0; count < 20; count++) await openStream(ada);
  expect(await oldest.next()).toMatchObject({ code: "limit_reached" });
  expect(await oldest.closed).toBe(1000);
});
