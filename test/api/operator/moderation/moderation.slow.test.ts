import { expect, test } from "vitest";
import { newUser } from "../../../clients/cli/kit.ts";
import { ONE_HAND, seat, signUpPlayers } from "../../../kit/games.ts";
import { eventually } from "../../../kit/receiver.ts";
import { startTestServer } from "../../../kit/server.ts";
import { endsGame, openStream } from "../../../kit/stream.ts";
import { ALL_ADAPTERS, sharedTable } from "../../../kit/tables.ts";

test.each(ALL_ADAPTERS)("a host moderates a running server on the %s table", async (adapter) => {
  const { api, environment } = await startTestServer(
    adapter === "dynamodb" ? await sharedTable() : {},
  );
  const host = await newUser(environment);
  const json = async (...args) => {
    const { code, stdout, stderr } = await host.run([...args, "--json"]);
    expect(code, stderr).toBe(0);
    return JSON.parse(stdout);
  };
  const [ada, ben] = await signUpPlayers(api);
  const troll = await api.signUp("ADA");
  const played = await seat([ada, ben], ONE_HAND);
  await played.play();
  const [shared, other] = [await seat([ada, troll], { rated: true }), await seat([ada, ben])];
  await shared.play(({ turn }) => turn.number > 2);
  await troll.ok("POST", "/v1/games", { visibility: "public" });
  await troll.ok("POST", `${shared.path}/messages`, { text: "Rude words" });
  const report = await ada.ok("POST", "/v1/reports", {
    playerId: troll.id,
    gameId: shared.id,
    text: "Not the real Ada",
  });
  await eventually(async () => expect(await troll.all("/v1/me/games")).toHaveLength(2));
  await eventually(async () => expect(await ada.all("/v1/me/games")).toHaveLength(2));

  expect(await json("players", "--name", "ad")).toMatchObject([
    { id: troll.id, bannedAt: null, games: { active: 2, finished: 0 } },
    {
      id: ada.id,
      createdAt: (await ada.read("/v1/me")).createdAt,
      games: { active: 2, finished: 1 },
    },
  ]);
  expect((await host.run(["reports"])).stdout).toMatch(
    /about "ADA".*Not the real Ada.*said +Rude words/s,
  );
  expect(await host.run(["ban", "Ada"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(troll.id),
  });

  const [adas, trolls] = [await openStream(ada), await openStream(troll)];
  expect(await json("ban", troll.id, "--reason", "Posing")).toMatchObject({
    changed: true,
    gamesLeft: 2,
  });
  await trolls.closed;
  expect(trolls.frames.slice(1)).toMatchObject([{ type: "problem", code: "banned" }]);
  expect((await adas.until(endsGame)).at(-1).game).toMatchObject({ id: shared.id, winner: 0 });
  await eventually(async () => expect(await ben.all("/v1/games")).toEqual([]));

  expect(await json("annul", troll.id)).toEqual({
    player: { id: troll.id, name: "ADA" },
    games: [shared.id],
    refunds: [{ player: { id: ada.id, name: "Ada" }, points: -158 }],
  });
  await adas.until(({ game }) => game?.uncounted?.reason === "annulled");
  expect((await host.run(["annul", troll.id])).stdout).toContain("is left to annul");

  expect(await host.run(["rename", troll.id, "\u2800"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("A name"),
  });
  expect(await json("rename", troll.id, "Player", "7")).toMatchObject({ formerName: "ADA" });
  for (const part of ["", "/events", "/record", "/messages"]) {
    const { text } = await ada.get(shared.path + part);
    expect([text.includes('"ADA"'), text.includes("Player 7")], part).toEqual([false, true]);
  }

  expect(await json("end", (await other.view()).url)).toEqual({ gameId: other.id, changed: true });
  await adas.until(({ game }) => game?.cancelReason === "operator");
  expect(await json("reports", "--close", report.id)).toEqual({ closed: [report.id] });
  expect(await json("stats")).toEqual({
    players: { total: 3, banned: 1 },
    games: { total: 4, waiting: 0, playing: 0, finished: 2, cancelled: 2 },
    moves: [...(await played.events()), ...(await shared.events())].filter(({ type }) =>
      /^cards(Played|Drawn)$/.test(type),
    ).length,
    openReports: 0,
  });
  expect((await host.run(["unban", troll.id])).stdout).toContain("may play again");
  await troll.read("/v1/me");
  expect((await json("audit")).map(({ action, reason }) => [action, reason])).toEqual([
    ["ban", "Posing"],
    ["annul", undefined],
    ["rename", undefined],
    ["end", undefined],
    ["close-report", undefined],
    ["unban", undefined],
  ]);
});
