import { Draft } from "./draft.ts";
import { makeDraw } from "./draw.ts";
import type { BegunGame, TournamentEvent } from "./events.ts";
import type { GameEnd } from "./results.ts";
import { countGame } from "./results.ts";
import type { CancelReason, TournamentState, WithdrawalReason } from "./state.ts";
import { ENTRANTS, gameOf, isIn, isOpen, pairingAt } from "./state.ts";

export type Command =
  | { readonly type: "enter"; readonly player: string }
  | { readonly type: "withdraw"; readonly player: string; readonly reason: WithdrawalReason }
  | {
      readonly type: "start";
      /** By player. Whoever has none here can't play, and is left out. */
      readonly ratings: ReadonlyMap<string, number>;
      /** At its set time it starts with whom it has, or is cancelled. */
      readonly onTime: boolean;
    }
  | { readonly type: "cancel"; readonly reason: CancelReason }
  | { readonly type: "noteGames"; readonly games: readonly BegunGame[] }
  | {
      readonly type: "countGame";
      readonly pairing: number;
      readonly gameId: string;
      readonly end: GameEnd;
    };

export interface Refusal {
  readonly ok: false;
  readonly code:
    | "not_allowed"
    | "limit_reached"
    | "tournament_full"
    | "tournament_not_waiting"
    | "tournament_over"
    | "too_few_entrants";
  readonly detail: string;
}

export interface Accepted {
  readonly ok: true;
  /** Empty if the command changes nothing. */
  readonly events: readonly TournamentEvent[];
  readonly state: TournamentState;
}

/** These bound the log, since people may come and go before the start. */
export const ENTRIES = { byOnePlayer: 10, inAll: 1000 } as const;

function refuse(code: Refusal["code"], detail: string): Refusal {
  return { ok: false, code, detail };
}

function notWaiting({ status }: TournamentState): Refusal {
  return refuse(
    "tournament_not_waiting",
    status === "playing" ? "The tournament has started." : `The tournament is ${status}.`,
  );
}

function over({ status }: TournamentState): Refusal | null {
  return status === "finished" || status === "cancelled"
    ? refuse("tournament_over", `The tournament is already ${status}.`)
    : null;
}

function enter(draft: Draft, player: string): Refusal | null {
  const { status, entrants, entries, removed, terms } = draft.state;
  if (entrants.includes(player) && isIn(draft.state, player) && !over(draft.state)) return null;
  if (status !== "waiting") return notWaiting(draft.state);
  if (removed.includes(player))
    return refuse("not_allowed", "The organizer has taken you out of this tournament.");
  const { max } = ENTRANTS[terms.format];
  if (entrants.length >= max)
    return refuse("tournament_full", `The tournament has all of its ${max} entrants.`);
  if (entries.filter((id) => id === player).length >= ENTRIES.byOnePlayer)
    return refuse("limit_reached", `You may enter a tournament ${ENTRIES.byOnePlayer} times.`);
  if (entries.length >= ENTRIES.inAll)
    return refuse("limit_reached", `A tournament takes ${ENTRIES.inAll} entries in all.`);
  draft.record({ type: "entered", player });
  return null;
}

/** Their open pairings stay so until each one's game has been ended and counted: it may be over already. */
function withdraw(draft: Draft, player: string, reason: WithdrawalReason): Refusal | null {
  const { state } = draft;
  if (!state.entrants.includes(player) || !isIn(state, player)) return null;
  if (over(state)) return over(state);
  if (state.status === "waiting")
    draft.record({ type: "left", player, removed: reason === "removed" });
  else if (reason === "removed" && state.entrants.includes(state.organizer))
    return refuse("not_allowed", "You have entered, so you can't remove anyone after the start.");
  else draft.record({ type: "withdrew", player, reason });
  return null;
}

function start(
  draft: Draft,
  ratings: ReadonlyMap<string, number>,
  onTime: boolean,
): Refusal | null {
  const { status, terms, entrants } = draft.state;
  if (status !== "waiting") return notWaiting(draft.state);
  const seeds = entrants
    .filter((id) => ratings.has(id))
    .sort((a, b) => (ratings.get(b) ?? 0) - (ratings.get(a) ?? 0));
  const { min } = ENTRANTS[terms.format];
  if (!onTime && seeds.length < min)
    return refuse(
      "too_few_entrants",
      `It needs ${min} entrants to start, and has ${seeds.length}.`,
    );
  for (const player of entrants.filter((id) => !ratings.has(id)))
    draft.record({ type: "left", player, removed: false });
  if (seeds.length < 2) draft.record({ type: "cancelled", reason: "tooFew" });
  else draft.record({ type: "started", ...makeDraw(terms, seeds) });
  return null;
}

function carryOut(draft: Draft, command: Command): Refusal | null {
  switch (command.type) {
    case "enter":
      return enter(draft, command.player);
    case "withdraw":
      return withdraw(draft, command.player, command.reason);
    case "start":
      return start(draft, command.ratings, command.onTime);
    case "cancel": {
      const refusal = over(draft.state);
      if (!refusal) draft.record({ type: "cancelled", reason: command.reason });
      return refusal;
    }
    case "noteGames":
      for (const game of command.games) {
        const pairing = pairingAt(draft.state, game.pairing);
        if (isOpen(pairing) && pairing.attempt === game.attempt && gameOf(pairing) === null)
          draft.record({ type: "gameBegun", ...game });
      }
      return null;
    case "countGame":
      countGame(draft, command.pairing, command.gameId, command.end);
      return null;
  }
}

/** The events that follow from a command, or why it is refused. The caller checks who may give it. */
export function decide(state: TournamentState, command: Command, at: string): Accepted | Refusal {
  const draft = new Draft(state, at);
  return carryOut(draft, command) ?? { ok: true, events: draft.events, state: draft.state };
}
