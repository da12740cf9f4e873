import { test } from "vitest";
import { launch } from "../clients/cli/kit.ts";
import { expectFinished } from "../examples/kit.ts";
import { greedyMove, ONE_HAND } from "../kit/games.ts";
import { eventually } from "../kit/receiver.ts";
import { startTestServer } from "../kit/server.ts";

// These are outside `npm test`, which needs nothing but Node.

const python = ({ url }, more = {}) =>
  launch("python3", ["examples/polling_bot.py"], { MATCHEM_URL: url, no_proxy: "*", ...more });

test("the Python bot plays a whole game against the server's", async () => {
  const server = await startTestServer();
  await expectFinished(server, python(server));
});

test("the Python bot waits on the feed for a person", async () => {
  const server = await startTestServer();
  const bot = python(server, { GAME: JSON.stringify({ ...ONE_HAND, visibility: "public" }) });
  const ada = await server.api.signUp();
  const id = await eventually(async () => (await ada.all("/v1/games"))[0].id);
  const path = `/v1/games/${id}`;
  for (let game = await ada.ok("POST", `${path}/join`); game.turn; game = await ada.read(path)) {
    if (game.you.legalMoves.length > 0) await ada.ok("POST", `${path}/moves`, greedyMove(game));
    else await ada.read(`${path}/events?after=${game.version}&wait=25`);
  }
  await expectFinished(server, bot);
});
