import { expect, test } from "vitest";
import { playTournament } from "./kit/tournament.ts";
import { total } from "./kit/workload.ts";

test("on Lambda with nothing cached, a tournament reaches its winner, and its calls don't grow with its entrants", async () => {
  const played = [await playTournament(8, "cold"), await playTournament(16, "cold")];
  for (const { tournament, reads } of played) {
    expect(tournament).toMatchObject({ status: "finished", winnerName: "P1" });
    // The token, the log, the reader's blocks, and the names.
    expect([...new Set(reads.map(({ calls }) => calls))]).toEqual([4]);
  }
  const [few, many] = played.map(
    ({ tournament, results }) => total(results, "calls") / tournament.pairings.length,
  );
  expect(many).toBeLessThan(few * 1.1);
}, 180_000);
