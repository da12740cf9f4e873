import { expect, test } from "vitest";
import { greedyMove, seat, signUpPlayers } from "../../../kit/games.ts";
import { startTestServer } from "../../../kit/server.ts";
import { newUser } from "../kit.ts";

async function adaAndBen() {
  const { url, api } = await startTestServer();
  const [ada, ben] = await signUpPlayers(api);
  return { ada, ben, user: await newUser({ MATCHEM_URL: url, MATCHEM_TOKEN: ada.token }) };
}

function linesOf({ stdout }) {
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

test("events prints each game as it stands, then its changes, and invitations", async () => {
  const { ada, ben, user } = await adaAndBen();
  const testGame = await seat([ada, ben]);
  const { version } = await testGame.view();
  const [all, one] = [user.start(["events"]), user.start(["events", testGame.id])];
  for (const running of [all, one]) await running.shows(/\n/);
  await testGame.move();
  await ben.ok("POST", `${testGame.path}/resign`);
  const { id } = await ben.ok("POST", "/v1/games", { invite: [ada.id] });
  await all.shows(new RegExp(id));
  await ada.ok("POST", `/v1/games/${id}/leave`);
  await all.shows(/"gone".*\n/);

  expect((await one.ended).code).toBe(0);
  for (const running of [all, one]) {
    const lines = linesOf(running).filter(({ game }) => game?.id === testGame.id);
    expect(lines[0]).toMatchObject({ type: "game", game: { version }, events: [] });
    expect(lines.flatMap(({ events }) => events)).toEqual((await testGame.events()).slice(version));
  }
  expect(linesOf(all).at(-1)).toEqual({ type: "gone", gameId: id });
});

test("move takes typed cards or a legal move, and refuses a stale one or nonsense", async () => {
  const { ada, user } = await adaAndBen();
  const testGame = await seat([ada], { bots: ["easy"] });
  const first = greedyMove(await testGame.view());
  const typed = await user.run(["move", testGame.id, ...(first.cards ?? ["draw"]).map(String)]);
  expect(typed).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^You (play|draw).*Your cards/s),
  });

  const again = ["move", testGame.id, JSON.stringify(greedyMove(await testGame.view())), "--json"];
  expect(linesOf(await user.run(again))[0].game).toEqual(await testGame.view());
  const stale = await user.run(again);
  expect([stale.code, linesOf(stale)[0].error.code]).toEqual([1, "version_conflict"]);

  const misuses = await Promise.all(
    [["resign"], ["{type:draw}"], []].map((words) => user.run(["move", testGame.id, ...words])),
  );
  expect(misuses).toMatchObject(
    ["is no move", "isn't valid JSON", "Give GAME and MOVE"].map((words) => ({
      code: 2,
      stderr: expect.stringContaining(words),
    })),
  );
});
