import type { Accepted, Context, GameEvent, GameState } from "../../../../engine/index.ts";
import { automaticMove, decide, hostOf, seededShuffle } from "../../../../engine/index.ts";
import type { Services } from "../../../platform/contract/services.ts";
import { fairQueue } from "../../../platform/limits/fair-queue.ts";
import { iso, SECOND } from "../../../platform/time.ts";
import type { Secrets } from "../log/commit.ts";

/** The most moves that the server makes in one commit. A job makes any that are left. */
export const CHAIN_LIMIT = 64;

/** How long a request waits for a `hard` bot's turn on the processor. After that it stores what it has, and a job makes the bot's move. */
const LONGEST_WAIT = 2 * SECOND;

export function contextFor({ now }: Services, { seed }: Secrets, notBefore = ""): Context {
  // Servers' clocks differ a little, and a game's time must not run backwards.
  const at = iso(now());
  return { at: at < notBefore ? notBefore : at, shuffle: seededShuffle(seed) };
}

export function hasHardBot({ seats }: GameState): boolean {
  return seats.some(({ bot }) => bot === "hard");
}

/** The player whose queue a `hard` bot's thinking waits in: whoever has just acted, or else the game's host. */
export function sponsorOf({ events, state }: Pick<Accepted, "events" | "state">): string {
  const seat = events.flatMap((event) => ("seat" in event ? (event.seat ?? []) : []))[0] ?? 0;
  return (state.seats[seat]?.player ?? hostOf(state))?.id ?? "";
}

/** A decision, and the moves of bots and autoplay that follow from it. */
export async function withAutomaticMoves(
  services: Services,
  decision: Accepted,
  secrets: Secrets,
  deadline: number | null,
): Promise<Accepted> {
  const events: GameEvent[] = [...decision.events];
  let { state } = decision;
  // Bots must not delay a player's move past its deadline, or the player would be timed out.
  const until = Math.min(services.now() + LONGEST_WAIT, deadline ?? Number.POSITIVE_INFINITY);
  for (let moves = 0; moves < CHAIN_LIMIT && state.turn; moves++) {
    const position = state;
    const thinks = state.seats[state.turn.seat]?.bot === "hard";
    // The fair queue bounds this work, and the player's other moves must not wait behind it.
    if (thinks) services.admission?.stepAside();
    const command = thinks
      ? await fairQueue(services).run(sponsorOf(decision), until, () => automaticMove(position))
      : automaticMove(position);
    if (!command) break;
    // The time is read for each move, so that no person's clock runs while bots think.
    const next = decide(state, command, contextFor(services, secrets, state.updatedAt));
    if (!next.ok) throw new Error(`The server's own move was refused with ${next.code}.`);
    events.push(...next.events);
    state = next.state;
  }
  return { ok: true, events, state };
}
