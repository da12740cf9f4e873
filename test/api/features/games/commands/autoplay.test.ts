import { expect, test } from "vitest";
import { DAY, iso } from "../../../../../api/platform/time.ts";
import { verify } from "../../../../../engine/index.ts";
import { keyed, outcome } from "../../../../kit/client.ts";
import { ONE_HAND, seat, signUpPlayers, startGame } from "../../../../kit/games.ts";
import { createWorld } from "../../../../kit/world.ts";
import { webhookFixture } from "../../notifications/webhook-fixture.ts";

const OFF = { forced: false, matches: false, keepWilds: false };
const MATCHES = { ...OFF, matches: true };

async function withDefault(players, autoplay = MATCHES) {
  for (const player of players) await player.ok("PATCH", "/v1/me", { autoplay });
  return players;
}

test("with matches on for all, a game stops only where a total must be set, and its record verifies", async () => {
  const { api } = await createWorld();
  const game = await seat(await withDefault(await signUpPlayers(api)));
  const phases = new Set();
  const end = await game.play(({ turn }) => !phases.add(turn.phase));
  expect([end.status, [...phases].sort()]).toEqual(["finished", ["drawn", "open"]]);
  const record = await game.players[0].read(`${game.path}/record`);
  expect(verify(record).ok).toBe(true);
  const marked = (events) => events.filter(({ autoplay }) => autoplay === "matches");
  expect(marked(await game.events(0)).map(({ seq }) => seq)).toEqual(
    marked(record.events).flatMap(({ seq, seat }) => (seat === 0 ? seq : [])),
  );
  expect(marked(record.events).length).toBeGreaterThan(0);
});

test("a default is off at first, holds for later games only, and a rematch keeps the game's own", async () => {
  const { api } = await createWorld();
  const [ada, ben] = await signUpPlayers(api);
  expect((await ada.read("/v1/me")).autoplay).toEqual(OFF);
  const earlier = await seat([ada, ben], ONE_HAND);
  expect((await ada.ok("PATCH", "/v1/me", { autoplay: { matches: true } })).autoplay).toEqual(
    MATCHES,
  );
  expect(await ben.read(`/v1/players/${ada.id}`)).not.toHaveProperty("autoplay");
  expect((await earlier.view()).you.autoplay).toEqual({ ...OFF, leads: [] });
  expect((await (await seat([ben, ada])).view(1)).you.autoplay).toMatchObject(MATCHES);

  await ben.ok("PUT", `${earlier.path}/autoplay`, { matches: true, keepWilds: true });
  await earlier.play();
  expect((await ada.ok("POST", `${earlier.path}/rematch`)).you.autoplay).toMatchObject(OFF);
  const { you } = await ben.ok("POST", `${earlier.path}/rematch`);
  expect(you.autoplay).toEqual({ ...MATCHES, keepWilds: true, leads: [] });
});

test("a rematch that is joined by its invitation keeps the game's own autoplay too", async () => {
  const { api } = await createWorld();
  const [ada, ben, cy] = await signUpPlayers(api, 3);
  const earlier = await seat([ada, ben, cy], ONE_HAND);
  await ben.ok("PUT", `${earlier.path}/autoplay`, { matches: true });
  await withDefault([cy]);
  await earlier.play();
  const { id } = await ada.ok("POST", `${earlier.path}/rematch`);
  expect((await ben.ok("POST", `/v1/games/${id}/join`)).you.autoplay).toMatchObject(MATCHES);
  expect((await cy.ok("POST", `/v1/games/${id}/join`)).you.autoplay).toMatchObject(OFF);
});

test("a lead set in your own turn is played at once, and bad ones are refused with their cause", async () => {
  const { api } = await createWorld();
  const game = await startGame(api);
  const { mover, seat, game: seen } = await game.turn();
  const put = (body) => mover.put(`${game.path}/autoplay`, body);
  const lead = seen.you.cards[0];
  expect(outcome(await put({ matches: true, leads: [13] }))).toBe("422 cards_not_held");
  for (const body of [
    { leads: [lead] },
    { matches: true, leads: ["wild"] },
    { matches: true, leads: Array(6).fill(lead) },
  ])
    expect((await put(body)).body.errors[0].pointer).toMatch(/^\/leads/);
  const { body } = await put({ matches: true, leads: [String(lead)] });
  expect([body.seats[seat].station, body.you.autoplay.leads]).toEqual([[[lead]], []]);
  expect((await put({})).body.seats[seat].autoplay).toBe(false);
});

test("a repeat under a key gets the first answer, though its lead has been played", async () => {
  const { api } = await createWorld();
  const game = await startGame(api);
  const { mover, game: seen } = await game.turn();
  const body = { matches: true, leads: [seen.you.cards[0]] };
  const put = () => mover.put(`${game.path}/autoplay`, body, keyed("lead"));
  const first = await put();
  expect((await put()).text).toBe(first.text);
  expect((await game.view()).version).toBe(first.body.version);
});

test("a player is told only when the game needs them, with the hands that ended meanwhile", async () => {
  const webhook = { format: "ntfy", delaySeconds: 0, events: ["turn.started"] };
  const { world, receiver, ada, ben } = await webhookFixture("embedded", webhook);
  const game = await seat(await withDefault([ada, ben]), { rules: { handsToWin: 5 } });
  const wanted = [];
  let [chips, view] = [[0, 0], await game.view()];
  while (view.turn) {
    await world.pass(1);
    const isAdas = view.turn.seat === 0;
    const now = view.seats.map((seat) => seat.chips);
    if (isAdas) wanted.push(now.map((count, seat) => count > chips[seat]));
    const { events } = await game.move();
    // A hand that her own move wins is no news to her.
    if (isAdas) chips = now.with(0, now[0] + Number(events[1]?.type === "handWon"));
    view = await game.view();
  }
  const told = receiver.received.map(({ body }) =>
    [/you won/, /Ben\S* won/].map((words) => words.test(body)),
  );
  expect(told).toEqual(wanted);
  expect([0, 1].map((seat) => wanted.some((won) => won[seat]))).toEqual([true, true]);
});

test("someone who is gone runs out of time where a total must be set, and is out at the third", async () => {
  const world = await createWorld();
  const [ada] = await withDefault(await signUpPlayers(world.api, 1));
  const game = await seat([ada], {
    bots: ["easy"],
    turnTimeoutSeconds: 86_400,
    rules: { handsToWin: 5 },
  });
  await world.pass(4 * DAY);
  expect((await game.view()).seats[0]).toMatchObject({ resignReason: "timeout", missedTurns: 3 });
});

test("on vacation, a player's matches are still made, and the game waits where it needs them", async () => {
  const world = await createWorld();
  const [ada, ben] = await signUpPlayers(world.api);
  await withDefault([ada]);
  const game = await seat([ada, ben], { vacations: true, turnTimeoutSeconds: 86_400 });
  await game.play(({ turn }) => turn.seat === 1);
  await ada.ok("PUT", "/v1/me/vacation", { until: iso(world.clock.now + 10 * DAY) });
  await world.settle();
  const { version } = await game.view();
  const waiting = await game.play(({ turn }) => turn.seat === 0);
  const since = (await game.events(0)).slice(version);
  expect(since.some(({ autoplay }) => autoplay === "matches")).toBe(true);
  await world.pass(10 * DAY);
  expect((await game.view()).version).toBe(waiting.version);
});

test("whoever takes a seat that another has left is shown their own settings alone", async () => {
  const { api } = await createWorld();
  const [ada, ben, cy, di, eve] = await signUpPlayers(api, 5);
  await withDefault([ben], { matches: true, keepWilds: true });
  await withDefault([cy]);
  const { id } = await ada.ok("POST", "/v1/games", { players: 3, visibility: "public" });
  const path = `/v1/games/${id}`;
  const settingsShown = async () =>
    (await cy.read(`${path}/events`)).events.flatMap(({ settings }) => settings ?? []);
  await ben.ok("POST", `${path}/join`);
  await ben.ok("POST", `${path}/leave`);
  await cy.ok("POST", `${path}/join`);
  expect(await settingsShown()).toEqual([{ ...MATCHES, leads: [] }]);

  await di.ok("POST", `${path}/join`);
  await cy.ok("PUT", `${path}/seats/1`, { invite: eve.id });
  await eve.ok("POST", `${path}/join`);
  expect(await settingsShown()).toEqual([{ ...MATCHES, leads: [] }]);
});
