import { expect, test } from "vitest";
import { startTestServer } from "../../../kit/server.ts";
import { newUser, playGreedily } from "../kit.ts";

async function asking(url, name, ...options) {
  return (await newUser()).start(["play", "--quick", "--server", url, "--name", name, ...options]);
}

test("two terminals that ask for a rated game of one chip meet, and play it out", async () => {
  const { url, api } = await startTestServer();
  const ada = await asking(url, "Ada", "--hands", "1", "--rated");
  await ada.shows(/Waiting for someone to play, for up to a week\./);
  expect(await api.all("/v1/games")).toMatchObject([{ rated: true, rules: { handsToWin: 1 } }]);
  const ben = await asking(url, "Ben", "--hands", "1", "--rated");
  for (const { code, stdout } of await Promise.all([ada, ben].map(playGreedily))) {
    expect(code).toBe(0);
    expect(stdout).toMatch(/wins? the game!/);
  }
});

test.each([
  ["now", /You have stopped waiting\./, "waiting"],
  ["daily", /Come back with: matchem play/, "playing"],
])("quitting while waiting at the pace %s", async (pace, words, nextAskerFinds) => {
  const { url, api } = await startTestServer();
  const ada = await asking(url, "Ada", "--pace", pace);
  await ada.shows(/Waiting for players/);
  const [{ turnTimeoutSeconds, rules }] = await api.all("/v1/games");
  ada.child.kill("SIGINT");
  expect((await ada.ended).stdout).toMatch(words);
  const ben = await api.signUp("Ben");
  const { status } = await ben.ok("POST", "/v1/games/quick", { turnTimeoutSeconds, rules });
  expect(status).toBe(nextAskerFinds);
});

test.each([
  [["--quick", "--bots", "easy"], "takes no --bots"],
  [["--rated"], "A rated game has no bots"],
])("play %j is refused", async (options, words) => {
  const { code, stderr } = await (await newUser()).run(["play", ...options]);
  expect([code, stderr]).toEqual([2, expect.stringContaining(words)]);
});
