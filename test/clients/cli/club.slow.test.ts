import { expect, test } from "vitest";
import { seat, signUpPlayers } from "../../kit/games.ts";
import { eventually } from "../../kit/receiver.ts";
import { startTestServer } from "../../kit/server.ts";
import { startGateway } from "../sdk/gateway.ts";
import { newUser } from "./kit.ts";

async function club() {
  const { url, api } = await startTestServer();
  const [ada, ben] = await signUpPlayers(api);
  const user = await newUser({ MATCHEM_URL: url, MATCHEM_TOKEN: ada.token });
  const json = async (...args) => JSON.parse((await user.run([...args, "--json"])).stdout);
  return { ada, ben, user, json };
}

test("play says and hears talk, and prints no direction override", async () => {
  const { ada, ben, user } = await club();
  await ben.ok("PATCH", "/v1/me", { program: true });
  const testGame = await seat([ada, ben]);
  await testGame.play(({ you }) => you.seat === 0);
  const talk = `${testGame.path}/messages`;
  await ben.ok("POST", talk, { text: "Earlier" });
  const playing = user.start(["play", testGame.id]);
  await playing.shows(/Ben \(program\) says: Earlier/);
  playing.type("say Good LUCK");
  await playing.shows(/Ada says: Good LUCK/);
  await ben.ok("POST", talk, { text: "Thanks\u200f a lot" });
  await playing.shows(/says: Thanks.? a lot/);
  playing.type("quit");
  const { code, stdout } = await playing.ended;
  expect([code, stdout.match(/ says: /g).length, stdout.includes("\u200f")]).toEqual([0, 3, false]);
});

test("autoplay is set as a default, for one game, and at the table", async () => {
  const { ada, ben, user, json } = await club();
  const habits = { forced: false, matches: true, keepWilds: true };
  expect(await json("autoplay", "default", "Keep-Wilds")).toEqual(habits);
  const testGame = await seat([ada, ben], { players: 3 });
  expect(await json("autoplay", testGame.id)).toEqual({ ...habits, leads: [] });
  expect((await user.run(["autoplay", testGame.id, "9"])).stderr).toMatch(/You can't lead 9/);
  expect((await user.run(["autoplay", testGame.id, "fast"])).stderr).toMatch(/is no setting/);
  const playing = user.start(["play", (await seat([ada], { bots: ["easy"] })).id]);
  playing.type("auto off");
  await playing.shows(/Autoplay is off/);
  playing.type("quit");
  expect((await playing.ended).code).toBe(0);
});

test("leads alone leave autoplay's other settings as they are", async () => {
  const { ada, ben, json } = await club();
  const testGame = await seat([ada, ben], { rules: { handSize: 10 } });
  await testGame.play(({ you }) => you.seat === 1);
  await json("autoplay", testGame.id, "keep-wilds");
  const [first] = (await testGame.view()).you.cards.filter((card) => card !== "wild");
  expect(await json("autoplay", testGame.id, `${first}`)).toMatchObject({
    keepWilds: true,
    leads: [first],
  });
});

test("a sign-in that may not change the account is told what to do", async () => {
  const { url, api } = await startTestServer();
  const { token } = await (await api.signUp()).withScopes(["read", "play"]);
  const user = await newUser({ MATCHEM_URL: url, MATCHEM_TOKEN: token });
  for (const command of [
    ["autoplay", "default", "matches"],
    ["vacation", "--days", "7"],
  ]) {
    const { code, stdout, stderr } = await user.run([...command, "--json"]);
    expect([code, JSON.parse(stdout).error.code]).toEqual([1, "insufficient_scope"]);
    expect(stderr).toContain("in Settings");
  }
});

test("a game whose record doesn't verify isn't said to go on", async () => {
  const { url, api } = await startTestServer();
  const ada = await api.signUp();
  const gateway = await startGateway(url, (text, path) =>
    path.endsWith("/record") ? JSON.stringify({ ...JSON.parse(text), seed: "0".repeat(64) }) : text,
  );
  const user = await newUser({ MATCHEM_URL: gateway.url, MATCHEM_TOKEN: ada.token });
  const playing = user.start(["play", (await seat([ada], { bots: ["easy"] })).id]);
  playing.type("resign");
  playing.type("y");
  const { stdout, stderr } = await playing.ended;
  expect(stderr).toContain("doesn't verify");
  expect(stdout).not.toContain("goes on");
});

test("an organizer lists, shares, talks at and calls off a game, which a visitor watches", async () => {
  const { ada, ben, user, json } = await club();
  const { id } = await ada.ok("POST", "/v1/games", {
    organize: true,
    name: "Round 1",
    invite: [ben.id],
  });
  await eventually(async () =>
    expect((await ada.read("/v1/me/games?filter=organized")).items).toHaveLength(1),
  );
  const [listed, { url }, said] = await Promise.all([
    user.run(["games", "--filter", "organized"]),
    json("share", id),
    json("say", id, "Good", "luck"),
  ]);
  expect(listed.stdout).toMatch(/Round 1 +waiting +Ben \(invited\)/);
  expect(said.text).toBe("Good luck");
  const visitor = (await newUser()).start(["play", url]);
  await visitor.shows(/Waiting for players/);
  await ada.ok("PUT", `/v1/games/${id}/seats/1`, { bot: "easy" });
  await visitor.shows(/The host gave seat 2 to an easy bot\./);
  expect((await json("cancel", id)).game.status).toBe("cancelled");
  await visitor.shows(/Its organizer called it off\./);
  expect((await visitor.ended).code).toBe(0);
});

test("a player whom the host removes is told", async () => {
  const { ada, ben, user } = await club();
  const { id, path } = await seat([ben, ada], { players: 3 });
  const playing = user.start(["play", id]);
  await playing.shows(/Waiting for players: /);
  await ben.ok("PUT", `${path}/seats/1`, {});
  const { stdout } = await playing.ended;
  expect(stdout).toContain("You no longer have a seat at this table.");
  expect(stdout).not.toContain("Come back");
});

test("vacation begins and ends, and profile and leaderboard print", async () => {
  const { user, json } = await club();
  const [away, profile, board] = await Promise.all([
    json("vacation", "--days", "30"),
    user.run(["profile"]),
    json("leaderboard"),
  ]);
  expect(away).toEqual({ since: expect.any(String), until: expect.any(String), daysLeft: 30 });
  expect(profile.stdout).toMatch(/Games won +0 of 0/);
  expect(board).toEqual([]);
  expect((await user.run(["vacation", "--end"])).stdout).toBe(
    "You are not away, and have 59 days of vacation left.\n",
  );
});
