import { rmSync } from "node:fs";
import { FEATURES } from "../../api/app.ts";
import { inProcessHost } from "../../api/hosts/in-process.ts";
import { SYSTEM } from "../../api/platform/contract/services.ts";
import { createApi } from "../../api/platform/http/api.ts";
import { NO_SENDER } from "../../api/platform/outbound/message.ts";
import { readSettings } from "../../api/platform/settings/settings.ts";
import { LevelTable } from "../../api/platform/table/level.ts";
import { figure, median, times } from "./figures.ts";
import { openGame, signUpPair, startOurs } from "./ours.ts";
import { startPeer } from "./peer/contender.ts";
import { greedy, together } from "./play.ts";
import { dataFolder } from "./process.ts";

const GAMES = 4;
const WINDOW = 96;
const RUN = 16;
const RULES = { drawRule: "anyTime", handsToWin: 5 };

/** Greedy, but it draws rather than go out, so that the game is long and its positions stay alike. */
function lingering(you) {
  const legalMoves = you.legalMoves.filter(({ cards = [] }) => cards.length < you.cards.length);
  return greedy({ legalMoves: legalMoves.length > 0 ? legalMoves : you.legalMoves });
}

/** The API in process, with its cache of games emptied before every request. */
async function startCold() {
  const folder = dataFolder();
  const table = await LevelTable.open(folder);
  const host = { publicUrl: "", maxWaitSeconds: 0, sharedTable: false, markCommits: false };
  const settings = readSettings({ MATCHEM_RATE_LIMITS: "off" }, host);
  const { services } = inProcessHost(
    { features: FEATURES, table, settings, random: SYSTEM.random, send: NO_SENDER, log() {} },
    Date.now(),
  );
  Object.assign(services, { now: Date.now, afterResponse() {} });
  const app = createApi(services, { arrivalOf: () => ({ address: "127.0.0.1" }) });
  async function call(method, path, token, body) {
    Object.assign(services, { process: {} });
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const response = await app.request(path, { method, headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }
  return {
    open: async (rules) => openGame(call, await signUpPair(call), rules),
    stop: () => table.close().then(() => rmSync(folder, { recursive: true })),
  };
}

async function measure(name, contender) {
  const gamesAt = (move) =>
    together(GAMES, async () => {
      const match = await contender.open(RULES);
      for (let count = 0; count < move - WINDOW / 2; count++) await match.move(lingering);
      return match;
    });
  const sides = [await gamesAt(1500), await gamesAt(100)].map((matches) => ({ matches, ms: [] }));
  // Moves are timed in runs on one game, as the peer stores a move during the next one.
  for (let run = 0; run < (WINDOW * GAMES) / RUN; run++) {
    for (const { matches, ms } of sides) {
      for (let move = 0; move < RUN; move++)
        ms.push((await matches[run % GAMES].move(lingering)).ms);
    }
  }
  for (const match of sides.flatMap(({ matches }) => matches)) match.close();
  const [late, early] = sides.map(({ ms }) => median(ms));
  console.log(`  ${name}: ${figure(late)} ms against ${figure(early)} ms, ${times(late / early)}`);
  await contender.stop();
}

export async function run() {
  console.log(
    `A move near move 1,500 against one near move 100: medians of ${WINDOW * GAMES}, taken in turns.`,
  );
  await measure("ours, warm", await startOurs());
  await measure("ours, cold, in process", await startCold());
  await measure("peer", await startPeer());
}
