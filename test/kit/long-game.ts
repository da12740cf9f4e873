import { advance } from "../../api/features/games/log/commit.ts";
import { commitItem } from "../../api/features/games/log/snapshot.ts";
import {
  commitmentOf,
  createGame,
  DEFAULT_RULES,
  decide,
  legalMoves,
  seededShuffle,
} from "../../engine/index.ts";

const SEED = "ab".repeat(32);
const DECK = Object.fromEntries([
  ...Array.from({ length: 13 }, (_, index) => [index + 1, 12]),
  ["wild", 12],
]);

/**
 * Stores a finished public game of four who never go out, so that each hand reaches its turn limit.
 * With `fidgeting`, every seat also changes its autoplay as often as it may in each turn.
 */
export async function storeLongGame(
  table,
  { handsToWin, handTurnLimit = 1000, fidgeting = false, eventsACommit = 60 },
) {
  const id = "long".padEnd(22, "0");
  const rules = {
    ...DEFAULT_RULES,
    handsToWin,
    handTurnLimit,
    deck: DECK,
    drawRule: "anyTime",
    drawCount: 1,
  };
  const settings = {
    players: 4,
    bots: [],
    invite: [],
    visibility: "public",
    rules,
    turnTimeoutSeconds: null,
    onTimeout: "autoplay",
  };
  const players = [0, 1, 2, 3].map((seat) => ({
    id: String(seat).repeat(22),
    name: `Seat ${seat}`,
  }));
  const shuffle = seededShuffle(SEED);
  let time = Date.parse("2030-01-01T00:00:00Z");
  const context = () => ({ at: new Date(time).toISOString(), shuffle });
  let game = null;
  let pending = createGame(
    { settings, creator: players[0], entropy: "", commitment: commitmentOf(SEED) },
    context(),
  );
  function make(command) {
    // Uneven times, as real ones are, since those are what compresses worst.
    time += 1 + ((pending.state.version * 2_654_435_761) % 999_983);
    const { events, state } = decide(pending.state, command, context());
    pending = { events: [...pending.events, ...events], state };
  }
  for (const player of players.slice(1)) make({ type: "join", player, entropy: "" });
  while (pending.events.length > 0) {
    const commit = {
      events: pending.events,
      secrets: game ? undefined : { seed: SEED, secret: id },
    };
    const stored = commitItem(advance(id, game, commit, pending.state), commit, {});
    await table.put(stored.item, { durable: false });
    game = stored.game;
    pending = { events: [], state: game.state };
    while (pending.state.turn && pending.events.length < eventsACommit) {
      const { seat, phase } = pending.state.turn;
      for (let change = 0; fidgeting && phase !== "drawn" && change < 16; change++)
        make({ type: "setAutoplay", seat: change % 4, forced: change % 8 < 4 });
      const moves = legalMoves(pending.state, seat);
      const single = moves.filter(({ cards }) => cards?.length === 1);
      const draw = moves.find(({ type }) => type === "draw");
      make({ type: "move", seat, move: draw ?? single[0] });
    }
  }
  return { id, version: game.state.version, hands: game.state.hand.number };
}
