import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { blankMemory, type Memory } from "../bots/memory.ts";
import { isCard } from "../claims.ts";
import type { Accepted, Command, Context, Move } from "../commands.ts";
import { decide } from "../decide.ts";
import type { SeenEvent } from "../events.ts";
import { redact } from "../redact.ts";
import type { HouseRules } from "../rules.ts";
import { createGame } from "../seating.ts";
import { commitmentOf, seededShuffle } from "../shuffle.ts";
import type { GameState } from "../state.ts";
import { type View, view } from "../view.ts";

/** Asked in its turn, with its seat's view and events. `memory` is what a watcher could remember. */
export type Entrant = (
  game: View,
  events: readonly SeenEvent[],
  memory: Memory | undefined,
) => unknown;

/** An entrant threw or moved illegally, and so resigned. */
export interface Forfeit {
  readonly entrant: number;
  readonly seat: number;
  /** The view that it was asked about. */
  readonly game: View;
  readonly reason: string;
}

export interface ArenaGame {
  /** By their place among the entrants, whatever their seat. */
  readonly winner: number | null;
  readonly forfeits: readonly Forfeit[];
}

function moveIn(answer: unknown): Move | null {
  if (typeof answer !== "object" || answer === null || !("type" in answer)) return null;
  if (answer.type === "draw") return { type: "draw" };
  const cards = answer.type === "play" && "cards" in answer ? answer.cards : null;
  return Array.isArray(cards) && cards.every(isCard) ? { type: "play", cards } : null;
}

function accepted(state: GameState, command: Command, context: Context): Accepted {
  const decision = decide(state, command, context);
  if (!decision.ok)
    throw new Error(`The arena's own ${command.type} was refused with ${decision.code}.`);
  return decision;
}

function dealt(players: number, rules: HouseRules, seed: string, context: Context): Accepted {
  const playerAt = (seat: number): { id: string; name: string } => ({
    id: `seat-${seat}`,
    name: `Seat ${seat}`,
  });
  const settings = {
    players,
    rules,
    bots: [],
    invite: [],
    visibility: "private",
    turnTimeoutSeconds: null,
    onTimeout: "autoplay",
  } as const;
  let game = createGame(
    { settings, commitment: commitmentOf(seed), creator: playerAt(0), entropy: "" },
    context,
  );
  for (let seat = 1; seat < players; seat++) {
    const joined = accepted(
      { ...game.state, memory: blankMemory(players) },
      { type: "join", player: playerAt(seat), entropy: "" },
      context,
    );
    game = { ...joined, events: [...game.events, ...joined.events] };
  }
  return game;
}

/** The decision on an entrant's move, or why it forfeits. */
async function ask(
  entrant: Entrant,
  state: GameState,
  seat: number,
  events: readonly SeenEvent[],
  context: Context,
): Promise<Accepted | string> {
  try {
    const move = moveIn(await entrant(view(state, seat), events, state.memory));
    if (!move)
      return 'Its answer is no move, such as {"type":"play","cards":[4,6]} or {"type":"draw"}.';
    const decision = decide(state, { type: "move", seat, move }, context);
    return decision.ok
      ? decision
      : `Its move ${JSON.stringify(move)} is illegal. ${decision.detail}`;
  } catch (error) {
    const place = error instanceof Error && error.stack?.match(/^\s+(at .*)/m)?.[1];
    return `It threw ${String(error)}${place ? `, ${place}` : ""}`;
  }
}

/**
 * Plays one game of a series. `series` and `number` decide the deals, and seats rotate by one each
 * game.
 */
export async function playArenaGame(
  entrants: readonly Entrant[],
  rules: HouseRules,
  series: string,
  number: number,
): Promise<ArenaGame> {
  const seed = bytesToHex(sha256(utf8ToBytes(`${series} ${number}`)));
  const context = { at: new Date(0).toISOString(), shuffle: seededShuffle(seed) };
  const entrantAt = (seat: number): number => (seat + number) % entrants.length;
  const seen = entrants.map((): SeenEvent[] => []);
  const forfeits: Forfeit[] = [];
  for (let step = dealt(entrants.length, rules, seed, context); ; ) {
    const { state, events } = step;
    for (const [seat, own] of seen.entries())
      own.push(...events.map((event) => redact(event, seat)));
    if (!state.turn)
      return { winner: state.winner === null ? null : entrantAt(state.winner), forfeits };
    const { seat } = state.turn;
    const entrant = entrants[entrantAt(seat)];
    const result = entrant
      ? await ask(entrant, state, seat, seen[seat] ?? [], context)
      : "It is missing.";
    if (typeof result === "string")
      forfeits.push({ entrant: entrantAt(seat), seat, game: view(state, seat), reason: result });
    step = typeof result === "string" ? accepted(state, { type: "resign", seat }, context) : result;
  }
}
