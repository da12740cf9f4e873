import { hash } from "node:crypto";
import { playArenaGame } from "../../engine/arena/play.ts";
import { autoplayChoice, NO_AUTOPLAY } from "../../engine/autoplay.ts";
import { BOTS, DEFAULT_RULES, isNumber, view } from "../../engine/index.ts";
import { started } from "../engine/kit/table.ts";

const GAMES = 400;
/** Players look in twice a day, so each stop costs half a day. */
const STOPS_A_DAY = 2;
const MATCHES = { matches: true };

const SETTINGS = {
  "by hand": {},
  forced: { forced: true },
  matches: MATCHES,
  "matches, keeping wilds": { ...MATCHES, keepWilds: true },
  "matches, with leads": { ...MATCHES, leading: true },
};

/** As `normal` plays. Nobody goes out with two wilds, so a spare one goes at the first chance. */
function choice(game) {
  const spare = game.you.cards.at(-2) === "wild" && game.turn.phase === "drawn";
  return spare ? { type: "play", cards: ["wild"] } : BOTS.normal(game);
}

/** How often a game waits for someone else than the person who has just moved, and so is still there. */
function stopsIn(number, players, handsToWin, { leading, ...settings }) {
  const table = started({ players, rules: { handsToWin }, seed: hash("sha256", `pace ${number}`) });
  for (let seat = 0; seat < players; seat++) table.autoplay(seat, settings);
  let stops = 0;
  while (table.settle().state.turn) {
    const { seat } = table.turn;
    stops++;
    while (table.settle().state.turn?.seat === seat)
      table.do({ type: "move", seat, move: choice(view(table.state, seat)) });
    if (!leading || !table.state.turn) continue;
    const leads = table.state.seats[seat].cards.filter(isNumber).toReversed().slice(0, 5);
    table.autoplay(seat, { ...settings, leads });
  }
  return stops;
}

function withMatchesMade(bot) {
  return (game, ...rest) => {
    const { turn, hand, you, rules } = game;
    const position = {
      phase: turn.phase,
      total: hand.total,
      cards: you.cards,
      drawRule: rules.drawRule,
    };
    return autoplayChoice({ ...NO_AUTOPLAY, ...MATCHES }, position)?.move ?? bot(game, ...rest);
  };
}

async function winsAgainstNormal(entrant) {
  let wins = 0;
  for (let number = 0; number < GAMES; number++) {
    const entrants = [entrant, (game) => BOTS.normal(game)];
    if ((await playArenaGame(entrants, DEFAULT_RULES, "pace", number)).winner === 0) wins++;
  }
  return `${((100 * wins) / GAMES).toFixed(1)}%`;
}

export async function run() {
  console.log(`Stops and days of a game, as the mean of ${GAMES}, at ${STOPS_A_DAY} stops a day.`);
  for (const handsToWin of [DEFAULT_RULES.handsToWin, 1]) {
    for (const [name, settings] of Object.entries(SETTINGS)) {
      const figures = [2, 4].map((players) => {
        let stops = 0;
        for (let number = 0; number < GAMES; number++)
          stops += stopsIn(number, players, handsToWin, settings) / GAMES;
        return `${players} players ${stops.toFixed(1)} stops, ${(stops / STOPS_A_DAY).toFixed(1)} days`;
      });
      console.log(`  to ${handsToWin}, ${name}: ${figures.join("; ")}`);
    }
  }
  const hard = (game, _events, memory) => BOTS.hard(game, memory);
  console.log(
    `hard wins against normal, in ${GAMES} games: ${await winsAgainstNormal(hard)} by hand, ${await winsAgainstNormal(withMatchesMade(hard))} with its matches made for it`,
  );
}
