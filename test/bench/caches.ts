import { playTournament } from "../cost/kit/tournament.ts";
import { average, playGames, total } from "../cost/kit/workload.ts";
import { round, show, useStandIns } from "./aws/report.ts";

const GAMES = 2;
const ENTRANTS = 64;

export async function run(): Promise<void> {
  useStandIns();
  const rows: [string, object][] = [];
  for (const warmth of ["warm", "cold"] as const) {
    const { all, moves } = await playGames(GAMES, warmth);
    const { reads } = await playTournament(ENTRANTS, warmth);
    rows.push([
      warmth === "warm" ? "with the caches" : "without",
      {
        "a move, and all that follows": round(total(all, "reads") / moves.length, 1),
        [`reading a tournament of ${ENTRANTS}`]: round(average(reads, "reads"), 1),
      },
    ]);
  }
  show("DynamoDB's read units", rows);
}

if (process.argv[1] === import.meta.filename) await run();
