import { request as httpRequest } from "node:http";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { changeDetails } from "../../../api/features/games/commands/change-details.ts";
import { forward } from "../../kit/forward.ts";
import { seat } from "../../kit/games.ts";
import { startTestServer } from "../../kit/server.ts";
import { createWorld } from "../../kit/world.ts";
import { newUser, startListener } from "./kit.ts";

const TURN_MS = 600_000;

/** A game against a bot, on a server whose clock is years ahead of this machine's. */
async function gameOnTheClock() {
  const world = await createWorld("embedded", { MATCHEM_MAX_WAIT_SECONDS: "0" });
  const url = await startListener(async (request, response) => {
    const { method, url: path, headers } = request;
    const answer = await forward(world, method, path, headers, await text(request));
    response.writeHead(answer.status, answer.headers).end(answer.body);
  });
  const ada = await world.api.signUp();
  const { id } = await seat([ada], { bots: ["easy"], turnTimeoutSeconds: TURN_MS / 1000 });
  await world.settle();
  return { world, id, user: await newUser({ MATCHEM_URL: url, MATCHEM_TOKEN: ada.token }) };
}

test("time left is counted by the server's clock", async () => {
  const { user, id } = await gameOnTheClock();
  expect((await user.run(["games"])).stdout).toContain("your turn, 10 minutes left");
  expect((await user.run(["play", id], { input: "quit\n" })).stdout).toContain("(10 minutes left)");
});

test("each timeout warns of the third, whether the player was away or is at the table", async () => {
  const { world, user, id } = await gameOnTheClock();
  await world.pass(TURN_MS);
  const playing = user.start(["play", id]);
  await playing.shows(/Miss 2 more turns in a row and you are out of the game/);
  await world.pass(TURN_MS);
  await playing.shows(/Miss one more turn and you are out of the game/);
});

test.each(["streams", "polls"])(
  "time that is given back shows in a terminal that %s",
  async (how) => {
    const server = await startTestServer();
    // This proxy carries no sockets.
    const proxy = await startListener((request, response) => {
      const { method, headers, url: path } = request;
      if (path === "/v1/me/stream") return response.writeHead(404).end();
      const passed = httpRequest(server.url + path, { method, headers }, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
      );
      request.pipe(passed.on("error", () => response.destroy()));
    });
    const ada = await server.api.signUp();
    const testGame = await seat([ada], { bots: ["easy"], turnTimeoutSeconds: 3 * 86_400 });
    const user = await newUser({
      MATCHEM_URL: how === "polls" ? proxy : server.url,
      MATCHEM_TOKEN: ada.token,
    });
    const playing = user.start(["play", testGame.id]);
    await playing.shows(/3 days left/);
    const extraTime = {
      turn: (await testGame.view()).turn.number,
      ms: 86_400_000,
      countedUntil: Date.now(),
    };
    await changeDetails(server.services, testGame.id, (details) => ({ ...details, extraTime }));
    await playing.shows(/deadline has moved.*4 days left/s);
  },
);
