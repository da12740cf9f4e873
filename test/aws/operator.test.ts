import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { scratchFolder } from "../kit/cleanup.ts";
import { seat, signUpPlayers, TestGame } from "../kit/games.ts";
import { startReceiver } from "../kit/receiver.ts";
import { withMoto } from "./kit/cloud.ts";

const startCloud = withMoto();

function matchem(variables, ...args: string[]) {
  const env = { ...process.env, ...variables };
  return promisify(execFile)(process.execPath, ["dist/cli.js", ...args], { env });
}

async function settle(cloud) {
  await cloud.drain(cloud.stream);
  await cloud.fireSchedule();
  await cloud.drain(cloud.queue, cloud.stream);
}

test("an import announces no old turn, and the game plays on with the next one announced", async () => {
  const old = await startCloud();
  const receiver = await startReceiver();
  const players = await signUpPlayers(old.api);
  for (const player of players) await player.ok("POST", "/v1/webhooks", { url: receiver.url });
  const game = await seat(players, { rules: { handSize: 10 } });
  // A turn that is over by the time of its delivery isn't announced.
  for (const number of [1, 2, 3, 4]) {
    await game.play(({ turn }) => turn.number === number);
    await settle(old);
  }
  const turnsTold = () => receiver.distinct().map(({ json }) => json.data.game.turn.number);
  expect(turnsTold().sort()).toEqual([1, 2, 3, 4]);

  const file = join(await scratchFolder(), "export.jsonl");
  await matchem(old.storage, "export", file);
  const fresh = await startCloud();
  await matchem(fresh.storage, "import", file);
  receiver.received.length = 0;
  await settle(fresh);

  const commits = fresh.stream.seen.filter(
    ({ dynamodb }) => dynamodb.Keys.pk.S === `game#${game.id}`,
  );
  expect(commits.length).toBeGreaterThan(4);
  expect(fresh.stream.passed).toEqual([]);
  expect(receiver.received).toEqual([]);

  const moved = new TestGame(
    game.id,
    players.map((player) => player.at(fresh.api)),
  );
  const { mover } = await moved.turn();
  expect(await mover.all("/v1/me/games?filter=turn")).toMatchObject([{ id: game.id }]);
  await moved.play(({ turn }) => turn.number === 5);
  await settle(fresh);
  expect(turnsTold()).toEqual([5]);
}, 180_000);

test("matchem smoke passes on the stack", async () => {
  const cloud = await startCloud();
  cloud.run();
  const { stdout } = await matchem({}, "smoke", cloud.url);
  expect(stdout).toContain("times out");
  expect(cloud.functions.jobs.lines()).toContainEqual(expect.objectContaining({ name: "clock" }));
}, 240_000);
