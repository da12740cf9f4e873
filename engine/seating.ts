import type { AutoplayHabits } from "./autoplay.ts";
import {
  type Accepted,
  type Context,
  type Decision,
  type Joiner,
  type Refusal,
  refuse,
} from "./commands.ts";
import { Draft } from "./draft.ts";
import type { GameEvent } from "./events.ts";
import { evolve } from "./evolve.ts";
import { startHand } from "./hands.ts";
import { NO_PLAYER } from "./moves.ts";
import { RULES_VERSION } from "./rules.ts";
import { setAutoplay } from "./set-autoplay.ts";
import type { CancelReason } from "./state.ts";
import {
  asSeated,
  type GameSettings,
  type GameState,
  isOpen,
  type Player,
  seatAt,
  seatOf,
  seatReservedFor,
} from "./state.ts";
import { acceptOffer } from "./substitutes.ts";

export interface NewGame {
  /** Rules that `rulesFault` accepts, with seats for the creator, the invited and the bots. */
  readonly settings: GameSettings;
  /** By default the newest. A record is verified under its own. */
  readonly rulesVersion?: number;
  readonly commitment: string;
  /** They take seat 0, unless the settings name an organizer. */
  readonly creator: Player;
  readonly entropy: string;
  /** How the creator starts. */
  readonly autoplay?: AutoplayHabits | undefined;
}

export function createGame(game: NewGame, context: Context): Accepted {
  const { players, bots, rules, invite, visibility, turnTimeoutSeconds, onTimeout } = game.settings;
  const { organizer } = game.settings;
  const created: GameEvent = {
    seq: 1,
    at: context.at,
    type: "gameCreated",
    players,
    bots,
    rules,
    rulesVersion: game.rulesVersion ?? RULES_VERSION,
    commitment: game.commitment,
    invite,
    visibility,
    turnTimeoutSeconds,
    onTimeout,
    ...(organizer && { organizer: asSeated(organizer) }),
  };
  if (organizer) return { ok: true, events: [created], state: evolve(null, created) };
  const { events, state } = sit(new Draft(evolve(null, created), context), 0, {
    ...game,
    player: game.creator,
  });
  return { ok: true, events: [created, ...events], state };
}

function sit(draft: Draft, seat: number, { player, entropy, autoplay }: Joiner): Accepted {
  if (draft.state.status === "playing") acceptOffer(draft, seat, player);
  else startIfFull(draft.record({ type: "playerJoined", seat, player: asSeated(player), entropy }));
  if (autoplay) setAutoplay(draft, seat, { ...autoplay, leads: [] });
  return draft.accept();
}

export function startIfFull(draft: Draft): Accepted {
  if (draft.state.seats.every(({ player, bot }) => player ?? bot)) startHand(draft);
  return draft.accept();
}

export function notWaiting({ status }: GameState): Refusal {
  return refuse(
    "game_not_waiting",
    status === "playing"
      ? "The game has started. To leave it, resign."
      : `The game is ${status}. Create a new one.`,
  );
}

export function join(draft: Draft, joiner: Joiner): Decision {
  const { player } = joiner;
  const { state } = draft;
  if (state.status === "cancelled") return notWaiting(state);
  if (seatOf(state, player.id) !== null) return draft.accept();
  if (player.id === state.settings.organizer?.id)
    return refuse("not_allowed", "You organize this game, so you can't sit in it.");
  const reserved = seatReservedFor(state, player.id);
  if (reserved === null && state.assignments?.removed.includes(player.id))
    return refuse(
      "not_allowed",
      "The host has taken you off this table. You need an invitation to come back.",
    );
  const seat = reserved ?? state.seats.findIndex(isOpen);
  if (seat < 0) return refuse("game_full", "Every seat is taken or reserved. Try another game.");
  return sit(draft, seat, joiner);
}

export function leave(draft: Draft, seat: number): Decision {
  const { player, invited } = seatAt(draft.state, seat);
  if (!player && invited === null) return NO_PLAYER;
  if (draft.state.status !== "waiting") return notWaiting(draft.state);
  // The creator keeps their seat in the cancelled game, and so can still see what became of it.
  const isHost = seat === 0 && !draft.state.settings.organizer;
  return isHost ? cancel(draft) : draft.record({ type: "playerLeft", seat }).accept();
}

/**
 * Only a cancellation with a reason can end a game that has begun. The caller checks who may give
 * one.
 */
export function cancel(draft: Draft, reason?: CancelReason, seat?: number): Decision {
  const { status } = draft.state;
  if (status !== "waiting" && !(status === "playing" && reason)) return notWaiting(draft.state);
  return draft
    .record({
      type: "gameCancelled",
      ...(reason && { reason }),
      ...(seat !== undefined && { seat }),
    })
    .accept();
}
