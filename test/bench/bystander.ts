import { setTimeout as sleep } from "node:timers/promises";
import { figure, median } from "./figures.ts";
import { runFloods } from "./floods.ts";
import { signUpPair, startOurs } from "./ours.ts";
import { greedy, together } from "./play.ts";

const TARGET_MS = 250;
const GAMES = 400;
const SECONDS = 8;
const DECK = Object.fromEntries(Array.from({ length: 13 }, (_, index) => [index + 1, 12]));
const HEAVY = {
  bots: ["hard", "hard", "hard"],
  rules: { deck: DECK, drawRule: "anyTime", handSize: 10 },
};
const ABANDONED_GAMES = 5000;

async function moveInAllAtOnce() {
  const { call, stop } = await startOurs({ MATCHEM_RATE_LIMITS: "on" });
  const [heavy, bystander] = await signUpPair(call);
  const games = [];
  while (games.length < GAMES) games.push(await call("POST", "/v1/games", heavy, HEAVY));
  const newGame = () => call("POST", "/v1/games", bystander, { bots: ["hard"] });
  let own = await newGame();

  const burst = together(GAMES, (index) =>
    call("POST", `/v1/games/${games[index].id}/moves`, heavy, greedy(games[index].you)),
  );
  const waits = [];
  for (const end = performance.now() + SECONDS * 1000; performance.now() < end; await sleep(100)) {
    const sentAt = performance.now();
    const { game } = await call("POST", `/v1/games/${own.id}/moves`, bystander, greedy(own.you));
    waits.push(performance.now() - sentAt);
    own = game.turn ? game : await newGame();
  }
  await burst;
  await stop();
  const [first, ...later] = waits;
  console.log(
    `  A bystander's move against one hard bot, while another moves at once in ${GAMES} games against three:`,
  );
  console.log(
    `  ${figure(first)} ms for the one sent with them; then p50 ${figure(median(later))} ms, slowest ${figure(Math.max(...later))} ms, of ${later.length}`,
  );
}

async function stopDuringDeletion() {
  const { call, stop } = await startOurs();
  const [token] = await signUpPair(call);
  await together(10, async () => {
    for (let game = 0; game < ABANDONED_GAMES / 10; game++)
      await call("POST", "/v1/games", token, { bots: ["easy"] });
  });
  await call("DELETE", "/v1/me", token);
  await sleep(1500);
  const signalledAt = performance.now();
  await stop();
  console.log(
    `  SIGTERM while ${ABANDONED_GAMES} games are being left: stopped in ${figure(performance.now() - signalledAt)} ms`,
  );
}

export async function run() {
  console.log(
    `  Target: a bystander's slowest answer takes at most ${TARGET_MS} ms in every case.`,
  );
  await runFloods();
  await moveInAllAtOnce();
  await stopDuringDeletion();
}
