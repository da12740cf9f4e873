import { expect, test } from "vitest";
import { seat, signUpPlayers } from "../../kit/games.ts";
import { eventually } from "../../kit/receiver.ts";
import { startTestServer } from "../../kit/server.ts";
import { newUser } from "./kit.ts";

async function threePlayers() {
  const { url, api } = await startTestServer();
  const players = await signUpPlayers(api, 3);
  return { players, user: await newUser({ MATCHEM_URL: url, MATCHEM_TOKEN: players[0].token }) };
}

test("games puts the nearest deadline first, and says how each other game stands", async () => {
  const {
    players: [ada, ben, cy],
    user,
  } = await threePlayers();
  for (const turnTimeoutSeconds of [86_400, 600, null]) {
    await seat([ada], { bots: ["easy"], turnTimeoutSeconds });
  }
  await ada.ok("POST", `${(await seat([ada, ben, cy])).path}/resign`);
  await ada.ok("POST", "/v1/games", { invite: [cy.id] });
  await ben.ok("POST", `${(await seat([ben, ada], { players: 3 })).path}/leave`);
  await ben.ok("POST", "/v1/games", {
    players: 3,
    invite: [cy.id],
    visibility: "public",
    turnTimeoutSeconds: 300,
  });
  await eventually(async () => expect(await ada.all("/v1/games")).toHaveLength(1));

  const listed = async (filter) =>
    (await user.run(["games", "--filter", filter])).stdout.trim().split("\n");
  expect(await listed("active")).toEqual(
    [
      /10 minutes left/,
      /24 hours left/,
      /your turn {2}/,
      /waiting +Ada, Cy \(invited\)/,
      /you resigned, playing/,
    ].map((row) => expect.stringMatching(row)),
  );
  expect(await listed("cancelled")).toEqual([expect.stringContaining("Ben called it off")]);
  expect(await listed("lobby")).toEqual([
    expect.stringMatching(/1 seat of 3 open, 1 invited.*First to 3 chips; 5 minutes a turn/),
  ]);
});

test("play says who is invited, who declined, and who called the game off", async () => {
  const {
    players: [ada, ben, cy],
    user,
  } = await threePlayers();
  const { id } = await ben.ok("POST", "/v1/games", { players: 3, invite: [ada.id, cy.id] });
  const playing = user.start(["play", id]);
  await playing.shows(/1 invited \(Cy\)/);
  await cy.ok("POST", `/v1/games/${id}/leave`);
  await playing.shows(/Declined: Cy\.\nWaiting for players: 1 seat of 3 open\./);
  await ben.ok("POST", `/v1/games/${id}/leave`);
  await playing.shows(/The game is cancelled\. Ben called it off\./);
});

test("a player who waits sees the other's time", async () => {
  const {
    players: [ada, ben],
    user,
  } = await threePlayers();
  const testGame = await seat([ada, ben], { turnTimeoutSeconds: 600 });
  await testGame.play(({ you }) => you.seat === 1);
  await user.start(["play", testGame.id]).shows(/Waiting for Ben… \(10 minutes left\)/);
});
