import { QUICK } from "../../../api/features/notifications/deliveries/pace.ts";
import { monitoringOf } from "../../cost/kit/monitoring.ts";
import { limitsMet, monthAt } from "../../cost/kit/month.ts";
import { billFor, dollarsFor } from "../../cost/kit/prices.ts";
import { average, playGames, total } from "../../cost/kit/workload.ts";
import { round, show, useStandIns } from "./report.ts";
import { showUnits } from "./units.ts";

const GAMES = { cold: 10, warm: 2, queued: 2, withMatches: 20, withStreams: 5 };
const DAILY_PLAYERS = [0, 1000, 1_000_000];

function showMoves(cold, warm): void {
  const figures = ["calls", "roundTrips", "reads", "writes"];
  const work = ({ moves }) =>
    Object.fromEntries(figures.map((figure) => [figure, round(average(moves, figure))]));
  show(`DynamoDB work in a move's request (${cold.moves.length} moves, ${GAMES.cold} games)`, [
    ["cold process", work(cold)],
    ["warm process", work(warm)],
  ]);
  const each = (value: number) => value / cold.moves.length;
  show("A million moves, two players with a webhook each", [
    ...billFor(cold.all).map(({ item, quantity, dollars }) => [
      item,
      { "a move": round(each(quantity), 3), dollars: round(each(dollars) * 1e6) },
    ]),
    ["All, nothing cached", { dollars: round(each(dollarsFor(cold.all)) * 1e6) }],
  ]);
  const [stored, sent] = [cold.storedBytes, total(cold.all, "bytesOut")].map(each);
  console.log(`A move stores ${round(stored, 0)} bytes and sends ${round(sent, 0)}.`);
}

function showGames(byHand, withMatches): void {
  const figures = ({ all, moves, games }) => ({
    games,
    "move requests a game": round(moves.length / games, 1),
    dollars: round((dollarsFor(all) / games) * 1e6, 0),
  });
  show("A million finished games for two", [
    ["by hand", figures(byHand)],
    ["with matches on", figures(withMatches)],
  ]);
}

function showGrowth(played): void {
  const full = monitoringOf();
  const months = DAILY_PLAYERS.map((players) => monthAt(players, played, full));
  const row = (dollarsIn) =>
    Object.fromEntries(months.map((month, at) => [DAILY_PLAYERS[at], round(dollarsIn(month))]));
  show("Dollars a month, by daily players", [
    ...Object.keys(months[0]).map((item) => [item, row((month) => month[item])]),
    ["All", row((month) => total(Object.values(month), Number))],
  ]);
  const essential = monitoringOf({ MATCHEM_MONITORING: "essential" });
  for (const players of DAILY_PLAYERS.slice(0, 2)) {
    const dollars = total(Object.values(monthAt(players, played, essential)), Number);
    console.log(`With essential monitoring, at ${players} daily players: ${round(dollars)}.`);
  }
  const { requestsADay, pollsADay, limits } = limitsMet(played);
  show(
    `Limits, at ${round(requestsADay, 0)} requests a player a day, ${round(pollsADay, 0)} of them of an open game`,
    limits.map(([limit, players]) => [limit, { "daily players": Number(players.toPrecision(2)) }]),
  );
}

export async function run(): Promise<void> {
  useStandIns();
  const byHand = await playGames(GAMES.cold, "cold");
  showMoves(byHand, await playGames(GAMES.warm, "warm"));
  const { all, moves } = await playGames(GAMES.queued, "cold", { receiverMs: QUICK + 1 });
  console.log(`With every delivery queued: ${round((dollarsFor(all) / moves.length) * 1e6)}.`);
  showUnits(byHand);
  showGames(byHand, await playGames(GAMES.withMatches, "cold", { matches: true }));
  const cold = await playGames(GAMES.withStreams, "cold", { tabs: true });
  showGrowth(cold);
}
