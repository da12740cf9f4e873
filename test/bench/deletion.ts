// The server runs in this process, so that its writes can be counted. Nothing else here works meanwhile.
import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { ClassicLevel } from "classic-level";
import { accountKey } from "../../api/features/players/account.ts";
import { startServer } from "../../api/hosts/node/server.ts";
import { dueJobs } from "../../api/platform/jobs/sweep.ts";
import { INDEXES } from "../../api/platform/table/definition.ts";
import { figure } from "./figures.ts";
import { openGame, signUpPair } from "./ours.ts";
import { greedy, together } from "./play.ts";
import { dataFolder, jsonCaller } from "./process.ts";

const GAMES = 2000;
const MOVES_A_GAME = 4;
/** A third of what release 0.2.0 took. */
const TARGET = { writes: 43_000 / 3, seconds: 12 / 3 };

/** Counts each key that LevelDB is asked to put or delete, index entries included. */
function countWrites() {
  const counts = { keys: 0, batches: 0 };
  const { open } = ClassicLevel.prototype;
  ClassicLevel.prototype.open = function (...options) {
    ClassicLevel.prototype.open = open;
    this.on("write", (operations) => {
      counts.keys += operations.length;
      counts.batches++;
    });
    return open.apply(this, options);
  };
  return counts;
}

async function finishGame(call, tokens, talks: boolean) {
  const game = await openGame(call, tokens);
  for (let move = 0; move < MOVES_A_GAME; move++) await game.move(greedy);
  for (const token of talks ? tokens : [])
    await call("POST", `/v1/games/${game.id}/messages`, token, { text: "Good game." });
  await call("POST", `/v1/games/${game.id}/resign`, tokens[1]);
}

async function measure(title: string, talks: boolean) {
  const folder = dataFolder();
  const counts = countWrites();
  const { url, services, stop } = await startServer(
    { PORT: "0", MATCHEM_DATA_DIR: folder, MATCHEM_RATE_LIMITS: "off" },
    () => {},
  );
  const call = jsonCaller(url);
  const tokens = await signUpPair(call);
  const { id } = await call("GET", "/v1/me", tokens[0]);
  await together(8, async () => {
    for (let game = 0; game < GAMES / 8; game++) await finishGame(call, tokens, talks);
  });
  while ((await dueJobs(services, Date.now())).length > 0) await sleep(500);

  const [before, cpuBefore] = [{ ...counts }, process.cpuUsage()];
  await call("DELETE", "/v1/me", tokens[0]);
  // The tombstone is a job until all is done, which includes a second look a minute later.
  while ((await services.table.get(accountKey(id)))[INDEXES.due.pk]) await sleep(500);
  const { user, system } = process.cpuUsage(cpuBefore);
  console.log(
    `  ${title}: ${figure(counts.keys - before.keys)} writes in ${figure(counts.batches - before.batches)} batches, and ${figure((user + system) / 1e6)} s of CPU`,
  );
  await stop();
  rmSync(folder, { recursive: true });
}

export async function run() {
  console.log(
    `  Deleting a player with ${figure(GAMES)} finished games (target: ${figure(TARGET.writes)} LevelDB writes, and ${TARGET.seconds} s of CPU):`,
  );
  await measure("without table talk", false);
  await measure("where both players spoke in every game", true);
}
