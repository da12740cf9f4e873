import { readdir } from "node:fs/promises";
import { expect, test } from "vitest";
import { parseInput } from "../../../../clients/text/input.ts";
import { scratchFolder } from "../../../kit/cleanup.ts";
import { startTestServer } from "../../../kit/server.ts";
import { newUser, playGreedily } from "../kit.ts";

test("with no server named, it plays a whole game on its own, and leaves nothing behind", async () => {
  const TMPDIR = await scratchFolder();
  const user = await newUser({ TMPDIR, MATCHEM_DATA_DIR: "not-for-play" });
  const { code, stdout } = await playGreedily(user.start(["play", "--hands", "1"]));
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /(You win|normal bot wins) the game![\s\S]*Every shuffle has been checked/,
  );
  expect(stdout).not.toContain("\u001b");
  expect([await readdir(TMPDIR), await readdir(user.home)]).toEqual([[], []]);
});

test("a wrong move is explained and asked for again, and resigning is confirmed", async () => {
  const input = "99\nwhat\nhint\nresign\nn\nresign\ny\n";
  const { code, stdout } = await (await newUser()).run(["play", "--bots", "easy,easy"], { input });
  expect(code).toBe(0);
  expect(stdout).toMatch(/You don't hold 99\.[\s\S]*Type cards[\s\S]*(Try .*|Draw)\./);
  expect(stdout.match(/Give the game up\?|You resign\./g)).toEqual([
    "Give the game up?",
    "Give the game up?",
    "You resign.",
  ]);
});

test("two terminals meet by an invite link, and one leaves and comes back", async () => {
  const { url } = await startTestServer();
  const [ada, ben] = [await newUser(), await newUser()];
  const host = ada.start([
    "play",
    "--server",
    url,
    "--name",
    "Ada",
    "--friends",
    "1",
    "--hands",
    "1",
  ]);
  const hosted = playGreedily(host);
  const [link] = await host.shows(/Send them (\S+#invite=\S+)\n/);

  const left = await ben.run(["play", link, "--name", "Ben"], { input: "quit\n" });
  expect(left.code).toBe(0);
  const [, id] = /Come back with: matchem play \S+\/(\w+)\n/.exec(left.stdout);
  const results = await Promise.all([hosted, playGreedily(ben.start(["play", id]))]);
  expect(results.map(({ code }) => code)).toEqual([0, 0]);
  const winners = results.map(({ stdout }) => /(\w+) wins? the game!/.exec(stdout)[1]).join();
  expect(["You,Ada", "Ben,You"]).toContain(winners);
});

test("a game cut short has an exit code that says so", async () => {
  const user = await newUser();
  expect(await user.run(["play"])).toMatchObject({
    code: 1,
    stderr: "The input ended before the game did.\n",
  });
  const running = user.start(["play"]);
  await running.shows(/You can:/);
  running.child.kill("SIGINT");
  expect((await running.ended).code).toBe(130);
});

test.each([
  ["4 6", [4, 6]],
  ["4+6", [4, 6]],
  ["Play 10, 2", [10, 2]],
  ["[4] [6]", [4, 6]],
  ["W", ["wild"]],
])("%s is read as cards", (line, cards) => {
  expect(parseInput(line)).toEqual({ type: "play", cards });
});
