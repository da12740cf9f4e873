import { playTournament } from "../cost/kit/tournament.ts";
import { average, total } from "../cost/kit/workload.ts";
import { round, show, useStandIns } from "./aws/report.ts";

const ENTRANTS = [16, 64, 128];

export async function run(): Promise<void> {
  useStandIns();
  const rows: [string, object][] = [];
  for (const entrants of ENTRANTS) {
    const { tournament, start, reads, results } = await playTournament(entrants, "warm");
    if (!tournament.winner) throw new Error(`The tournament of ${entrants} has no winner.`);
    const games = tournament.pairings.length;
    const each = (figure: string) => round(total(results, figure) / games, 1);
    rows.push([
      `${entrants} entrants`,
      {
        games,
        "calls a result": each("calls"),
        "write units": each("writes"),
        "calls to start": start.calls,
        "calls to read": round(average(reads, "calls"), 1),
      },
    ]);
  }
  show("DynamoDB's work for groups of four into a knockout, played to a winner", rows);
}

if (process.argv[1] === import.meta.filename) await run();
