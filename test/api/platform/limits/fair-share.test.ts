import { expect, test } from "vitest";
import { FLOOD, fairQueue } from "../../../../api/platform/limits/fair-queue.ts";
import { SECOND } from "../../../../api/platform/time.ts";
import { greedyMove, seat, signUpPlayers } from "../../../kit/games.ts";
import { eventually } from "../../../kit/receiver.ts";
import { createWorld } from "../../../kit/world.ts";

test("a caller's piece of work waits for at most one of each other caller's", async () => {
  const queue = fairQueue((await createWorld()).services);
  const order = [];
  const ask = (caller) => queue.run(caller, Number.POSITIVE_INFINITY, () => order.push(caller));
  await Promise.all([...Array(400).fill("greedy"), "bystander"].map(ask));
  expect([order.indexOf("bystander"), order.length]).toEqual([1, 401]);
});

test("a flood waits while the server is busy, though not for ever, and others don't wait with it", async () => {
  const world = await createWorld();
  const start = world.clock.now;
  const ran = [];
  const ask = (caller) =>
    queue.run(caller, Number.POSITIVE_INFINITY, () => ran.push([caller, world.clock.now - start]));
  const queue = fairQueue(
    world.newProcess({
      async checkIdle() {
        world.clock.now += 50;
        if (world.clock.now - start === 250) ask("bystander");
        return false;
      },
    }).services,
  );
  await Promise.all(Array.from({ length: FLOOD + 2 }, () => ask("greedy")));

  expect(ran.slice(0, 4)).toEqual([
    ["greedy", 0],
    ["greedy", 200],
    ["greedy", 250],
    ["bystander", 250],
  ]);
});

test("a flooder's next change waits behind their own work, and a false token gets no place there", async () => {
  const world = await createWorld();
  const [ada, ben] = await signUpPlayers(world.api);
  const [own, other] = [
    await seat([ada], { bots: ["easy"] }),
    await seat([ben], { bots: ["easy"] }),
  ];
  let open = () => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  const held = world.newProcess({ pause: () => opened });
  const queue = fairQueue(held.services);
  for (let count = 0; count < FLOOD; count++) queue.run(ada.id, Number.POSITIVE_INFINITY, () => {});
  const resign = (player, game) => player.at(held.api).post(`${game.path}/resign`);

  const forged = ada.token.slice(0, -1) + (ada.token.endsWith("a") ? "b" : "a");
  expect((await resign(world.api.as(forged), own)).status).toBe(401);
  const waiting = resign(ada, own);
  await eventually(() => expect(queue.backlogOf(ada.id)).toBe(FLOOD + 1));
  expect((await resign(ben, other)).status).toBe(200);
  expect((await ada.at(held.api).read(own.path)).status).toBe("playing");
  open();
  expect((await waiting).body.game.status).toBe("finished");
});

test("moves that wait too long for their bots are stored at once, and jobs make the bots' moves", async () => {
  const world = await createWorld();
  const [ada, ben] = await signUpPlayers(world.api);
  const games = [];
  for (const player of [ada, ada, ada, ada, ada, ada, ben]) {
    const game = await seat([player], { bots: ["hard"], turnTimeoutSeconds: 60 });
    const playable = ({ you }) =>
      you.legalMoves.every(({ cards }) => cards?.length < you.cards.length);
    games.push({ ...game, move: greedyMove(await game.play(playable)) });
  }
  // No bot thinks until all the requests wait, and by then they have waited too long.
  const busy = world.newProcess({
    async pause() {
      const queue = fairQueue(busy.services);
      if (world.clock.now > start) return;
      await eventually(() =>
        expect([ada, ben].map(({ id }) => queue.backlogOf(id))).toEqual([6, 1]),
      );
      world.clock.now += 3 * SECOND;
    },
  });
  const start = world.clock.now;
  const answers = await Promise.all(
    games.map(({ path, players, move }) =>
      players[0].at(busy.api).ok("POST", `${path}/moves`, move),
    ),
  );

  const botMoved = answers.map(({ events }) => events.some(({ seat }) => seat === 1));
  expect([botMoved.slice(0, 6).filter(Boolean).length, botMoved[6]]).toEqual([1, true]);
  await world.pass(5 * SECOND);
  for (const game of games) {
    const { turn } = await game.view();
    // Nobody's clock ran while a bot was waiting to think.
    expect([turn.seat, Date.parse(turn.deadline) - start >= 63 * SECOND]).toEqual([0, true]);
  }
});
