import { sorted } from "./cards.ts";
import { type Claim, claimedSettings, claimOf, commandBehind, joinerOf } from "./claims.ts";
import type { Accepted, Context } from "./commands.ts";
import { decide } from "./decide.ts";
import type { GameEvent } from "./events.ts";
import { autoplayChoiceIn } from "./is-automatic.ts";
import { isKnownRulesVersion, RULES_VERSION } from "./rules.ts";
import { createGame } from "./seating.ts";
import { commitmentOf, seededShuffle } from "./shuffle.ts";
import type { GameState } from "./state.ts";

export type VerifyResult =
  | { readonly ok: true; readonly events: number }
  /** `seq` is the place of the first wrong event, or null where no one event is to blame. */
  | { readonly ok: false; readonly seq: number | null; readonly detail: string };

type Fault = Extract<VerifyResult, { ok: false }>;

/**
 * Plays a finished game's record, `{ id, seed, events }`, again from its seed. Any legal move
 * passes for a bot's, so that old records still verify after the bots have changed.
 */
export function verify(record: unknown): VerifyResult {
  const { seed, events } = claimOf(record);
  if (typeof seed !== "string" || !/^[0-9a-f]{64}$/.test(seed)) {
    return fault(null, "A record has a seed of 64 lower-case hex digits.");
  }
  if (!Array.isArray(events) || events.length === 0) {
    return fault(null, "A record has a list of events.");
  }
  const shuffle = seededShuffle(seed);
  let state: GameState | null = null;
  // Each round accepts at least one event or returns, so the record's length bounds the work.
  for (let index = 0; index < events.length; index = state.version) {
    const claim = claimOf(events[index]);
    const following = claimOf(events[index + 1]);
    const { at } = claim;
    if (!isTime(at)) return fault(index + 1, "It is not an event with a valid time.");
    const decision: Accepted | Fault = state
      ? decideAgain(state, claim, following, { at, shuffle })
      : createAgain(seed, claim, following, { at, shuffle });
    if (!decision.ok) return decision;
    const wrong = firstDifference(decision.events, events);
    if (wrong) return wrong;
    state = decision.state;
  }
  if (state?.status !== "finished") return fault(null, "The record ends before the game does.");
  return { ok: true, events: events.length };
}

function fault(seq: number | null, detail: string): Fault {
  return { ok: false, seq, detail };
}

function isTime(value: unknown): value is string {
  return typeof value === "string" && !Number.isNaN(Date.parse(value));
}

function createAgain(
  seed: string,
  created: Claim,
  joined: Claim,
  context: Context,
): Accepted | Fault {
  if (created.type !== "gameCreated") return fault(1, "A record starts with gameCreated.");
  const { rulesVersion } = created;
  if (!isKnownRulesVersion(rulesVersion)) {
    return fault(1, `This verifier knows the rules only up to version ${RULES_VERSION}.`);
  }
  const commitment = commitmentOf(seed);
  if (created.commitment !== commitment) return fault(1, "The seed doesn't fit the commitment.");
  const settings = claimedSettings(created);
  if (typeof settings === "string") return fault(1, settings);
  const joiner = settings.organizer
    ? { player: settings.organizer, entropy: "" }
    : joinerOf(joined);
  if (!joiner) return fault(2, "The creator should take a seat here.");
  return createGame(
    { settings, rulesVersion, commitment, creator: joiner.player, entropy: joiner.entropy },
    context,
  );
}

function decideAgain(
  state: GameState,
  claim: Claim,
  following: Claim,
  context: Context,
): Accepted | Fault {
  const seq = state.version + 1;
  const command = commandBehind(claim, following, state);
  if (!command) return fault(seq, "Nothing that can be done here leads to this event.");
  const decision = decide(state, command, context);
  if (!decision.ok) return fault(seq, `The rules refuse it (${decision.code}). ${decision.detail}`);
  if (decision.events.length === 0) return fault(seq, "It can't happen at this point.");
  if (command.type === "move" && command.autoplay) {
    const { move, autoplay: by } = command;
    const claimed = move.type === "play" ? { ...move, cards: sorted(move.cards) } : move;
    if (!agrees({ move: claimed, by }, autoplayChoiceIn(state))) {
      const place = claim.type === "pileReshuffled" ? seq + 1 : seq;
      return fault(place, "It is marked as forced, but autoplay would not have made it.");
    }
  }
  return decision;
}

function firstDifference(
  expected: readonly GameEvent[],
  claimed: readonly unknown[],
): Fault | null {
  for (const event of expected) {
    if (event.seq > claimed.length) return fault(null, "The record ends before the game does.");
    const claim = claimOf(claimed[event.seq - 1]);
    if (claim.type !== event.type) return fault(event.seq, `It should be a ${event.type} event.`);
    for (const [field, value] of Object.entries(event)) {
      if (!agrees(value, claim[field])) {
        return fault(event.seq, `Its ${field} should be ${JSON.stringify(value)}.`);
      }
    }
  }
  return null;
}

/** Compares only the expected fields, so unknown ones are ignored and can't add work. */
function agrees(expected: unknown, claimed: unknown): boolean {
  if (typeof expected !== "object" || expected === null) return expected === claimed;
  if (Array.isArray(expected) && !(Array.isArray(claimed) && claimed.length === expected.length)) {
    return false;
  }
  return Object.entries(expected).every(([key, value]) => agrees(value, claimOf(claimed)[key]));
}
