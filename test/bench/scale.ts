import { figure, percentile, times } from "./figures.ts";
import { openGame, resume, signUpPair, startOurs } from "./ours.ts";
import { greedy, together } from "./play.ts";
import { HEAP_PROBE } from "./process.ts";

const MOVES_A_GAME = 10;
const WORKERS = 20;
const GAMES_A_PAIR = 20;
const SAMPLES = 4000;

/** A server that holds this many games in play, and its memory after each 20,000 moves. */
async function filled(count) {
  const server = await startOurs({}, HEAP_PROBE);
  const [games, resident, heap] = [[], [], []];
  await together(WORKERS, async () => {
    let tokens = [];
    for (let made = 0; made < count / WORKERS; made++) {
      if (made % GAMES_A_PAIR === 0) tokens = await signUpPair(server.call);
      const match = await openGame(server.call, tokens);
      for (let move = 0; move < MOVES_A_GAME; move++) await match.move(greedy);
      if (games.push({ id: match.id, tokens }) % 2000 > 0) continue;
      // The resident size comes first, as the collection may shrink it.
      resident.push(server.megabytes());
      heap.push(await server.heapMegabytes());
    }
  });
  return { server, games, resident, heap, ms: [] };
}

export async function run() {
  console.log(
    `Stored games, each ${MOVES_A_GAME} moves in. Then ${SAMPLES} moves, spread over all of them, in turns.`,
  );
  const sides = [await filled(20_000), await filled(2000)];
  for (let sample = 0; sample < SAMPLES; sample++) {
    for (const { server, games, ms } of sides) {
      // A prime stride visits old and new games alike.
      const { id, tokens } = games[(sample * 7919) % games.length];
      // The fetch before the move is timed too, since it takes the cache miss.
      const begun = performance.now();
      await resume(server.call, tokens, id).move(greedy);
      ms.push(performance.now() - begun);
    }
  }
  const [many, few] = sides.map(({ ms }) => percentile(ms, 0.99));
  console.log(
    `  p99 with 20,000 games ${figure(many)} ms, with 2,000 ${figure(few)} ms: ${times(many / few)}`,
  );
  console.log(`  resident MB after each 20,000 moves: ${sides[0].resident.map(figure).join(", ")}`);
  console.log(
    `  heap MB after a collection, at the same times: ${sides[0].heap.map(figure).join(", ")}`,
  );
  for (const { server } of sides) await server.stop();
}
