import { expect, test } from "vitest";
import { launch } from "../clients/cli/kit.ts";
import { startTestServer } from "../kit/server.ts";
import { expectFinished } from "./kit.ts";

test("the webhook bot plays a whole game, and never asks whose turn it is", async () => {
  const server = await startTestServer();
  const bot = launch(process.execPath, ["examples/webhook-bot.js"], { MATCHEM_URL: server.url });
  await expectFinished(server, bot);
  expect(server.log.filter(({ method }) => method === "GET")).toEqual([]);
  expect(server.log).toContainEqual(expect.objectContaining({ method: "POST", name: "makeMove" }));
});
