import { setTimeout as sleep } from "node:timers/promises";
import { figure, median, percentile, spread, times } from "./figures.ts";
import { signUpPair, startOurs } from "./ours.ts";
import { startPeer } from "./peer/contender.ts";
import { type Contender, keepPlaying, together } from "./play.ts";
import { jsonCaller, launch } from "./process.ts";
import { openPushedGame } from "./streams.ts";

const ROUNDS = 9;
const ROUND_MS = 4000;

const TARGETS = [
  { games: 1, timesThePeer: 2.2, orShareOfLimit: 0.8 },
  { games: 16, timesThePeer: 3 },
];

const percent = (share: number) => `${Math.round(share * 100)}%`;

/** A bare Hono route, whose every "move" is one synced write. It has no game, and pushes nothing. */
async function startLimit(): Promise<Contender> {
  const server = await launch(["test/bench/bare-route.js"], "DATA_DIR");
  const call = jsonCaller(server.url);
  async function move() {
    const sentAt = performance.now();
    await call("POST", "/moves", null, { type: "play", cards: [4, 6], expectedVersion: 12 });
    return { ms: performance.now() - sentAt, over: false };
  }
  return { ...server, open: async () => ({ move, close() {} }) };
}

async function round(contender, games) {
  // Lets the other servers finish their deferred writes before this round is timed.
  await sleep(500);
  const start = performance.now();
  const goOn = () => performance.now() < start + ROUND_MS;
  const moves = (await together(games, () => keepPlaying(() => contender.open(), goOn))).flat();
  return { moves, rate: (moves.length * 1000) / (performance.now() - start) };
}

export async function run() {
  console.log(
    `Acknowledged moves a second: the median and range of ${ROUNDS} rounds, taken in turns.`,
  );
  console.log("Ours syncs each commit to disk before it answers. The peer doesn't.");
  console.log("Both push each move to the other player.");
  console.log("The limit is a bare Hono route that does one synced LevelDB write.");
  const ours = await startOurs();
  const open = async () => openPushedGame(ours.call, await signUpPair(ours.call));
  const contenders = {
    ours: { ...ours, open },
    peer: await startPeer(),
    limit: await startLimit(),
  };
  for (const contender of Object.values(contenders)) await round(contender, 16);
  for (const { games, timesThePeer, orShareOfLimit } of TARGETS) {
    const rounds = { ours: [], peer: [], limit: [] };
    for (let count = 0; count < ROUNDS; count++) {
      for (const name in contenders) rounds[name].push(await round(contenders[name], games));
    }
    const rates = (name) => rounds[name].map(({ rate }) => rate);
    for (const name in rounds) {
      const moves = rounds[name].flatMap((each) => each.moves);
      const latency = `p50 ${figure(median(moves))} ms, p99 ${figure(percentile(moves, 0.99))} ms`;
      console.log(`  ${games} at once, ${name}: ${spread(rates(name))}; ${latency}`);
    }
    const [ratio, share] = ["peer", "limit"].map(
      (name) => median(rates("ours")) / median(rates(name)),
    );
    const target = `${timesThePeer}×${orShareOfLimit ? ` or ${percent(orShareOfLimit)}` : ""}`;
    const met = ratio >= timesThePeer || share >= (orShareOfLimit ?? Infinity);
    console.log(
      `  ${games} at once: ${times(ratio)} the peer, and ${percent(share)} of the limit. Target ${target}: ${met ? "met" : "missed"}`,
    );
  }
  for (const contender of Object.values(contenders)) await contender.stop();
}
