import { expect, test } from "vitest";
import { startTestServer } from "../../../kit/server.ts";
import { signedUp } from "../players.ts";

test.each([
  ["by its frames", {}],
  ["with no socket", { webSocket: null }],
])("a tournament is followed to its end, %s", async (_, options) => {
  const { url } = await startTestServer();
  const [olive, ada, ben] = [
    await signedUp(url, options),
    await signedUp(url),
    await signedUp(url),
  ];
  const { id, inviteCode } = await olive.createTournament({ name: "Cup", format: "knockout" });
  const seen = [];
  for await (const { status, entrants, pairings } of olive.followTournament(id)) {
    const gameId = pairings[0]?.gameId;
    seen.push(`${status} ${entrants.length}`);
    if (entrants.length < 2) await [ada, ben][entrants.length].joinTournament(id, { inviteCode });
    else if (status === "waiting") await olive.startTournament(id);
    else if (status === "playing" && gameId) await ben.resignGame(gameId);
  }
  expect(seen).toEqual(["waiting 0", "waiting 1", "waiting 2", "playing 2", "finished 2"]);
});
