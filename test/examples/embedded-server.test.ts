import * as oauth from "oauth4webapi";
import { expect, test } from "vitest";
import { scratchFolder } from "../kit/cleanup.ts";
import { Client } from "../kit/client.ts";
import { ONE_HAND, startGame } from "../kit/games.ts";
import { spawnServer } from "../kit/server.ts";
import { openStream } from "../kit/stream.ts";

async function startClub() {
  const club = await spawnServer({ DATA_DIR: await scratchFolder() }, [
    process.execPath,
    "examples/embedded-server.js",
  ]);
  return { ...club, cards: `${club.url}/cards` };
}

test("the club's app plays a whole game under /cards, with a stream, and stops cleanly", async () => {
  const { cards, stop, output } = await startClub();
  const game = await startGame(new Client(cards), ONE_HAND);
  const stream = await openStream(game.players[0]);
  expect(await stream.ask({ type: "ping" })).toMatchObject({ type: "pong" });
  expect(await game.play()).toMatchObject({ status: "finished", url: `${cards}/play/${game.id}` });
  expect([await stop(), output.stderr]).toEqual([0, ""]);
});

test("a standard OAuth client discovers the issuer under its path", async () => {
  const { cards } = await startClub();
  const issuer = new URL(cards);
  const options = { algorithm: "oauth2", [oauth.allowInsecureRequests]: true };
  const answer = await oauth.discoveryRequest(issuer, options);
  expect(await oauth.processDiscoveryResponse(issuer, answer)).toMatchObject({
    authorization_endpoint: `${cards}/authorize`,
    token_endpoint: `${cards}/v1/oauth/token`,
  });
});
