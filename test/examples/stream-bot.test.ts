import { expect, test } from "vitest";
import { launch } from "../clients/cli/kit.ts";
import { ONE_HAND } from "../kit/games.ts";
import { eventually } from "../kit/receiver.ts";
import { startTestServer } from "../kit/server.ts";

test("two stream bots accept invitations and finish their games, on one connection each", async () => {
  const { url, api, log } = await startTestServer();
  const bots = [1, 2].map(() =>
    launch(process.execPath, ["examples/stream-bot.js"], { MATCHEM_URL: url }),
  );
  const invite = (await Promise.all(bots.map((bot) => bot.shows(/my id: (\w+)\n/)))).flat();
  const ada = await api.signUp();
  const ids = [];
  for (let count = 0; count < 3; count++) {
    const { id } = await ada.ok("POST", "/v1/games", { ...ONE_HAND, players: 3, invite });
    await eventually(async () =>
      expect((await ada.read(`/v1/games/${id}`)).status).toBe("playing"),
    );
    await ada.ok("POST", `/v1/games/${id}/resign`);
    ids.push(id);
  }

  for (const id of ids) {
    const results = await Promise.all(
      bots.map((bot) => bot.shows(new RegExp(`Game ${id}: I (won|lost)`))),
    );
    const { winner } = await ada.read(`/v1/games/${id}`);
    expect(results.flat()).toEqual(winner === 1 ? ["won", "lost"] : ["lost", "won"]);
  }
  expect(bots.map(({ stderr }) => stderr)).toEqual(["", ""]);
  expect(log.filter(({ name }) => name === "createStreamTicket")).toHaveLength(2);
});
