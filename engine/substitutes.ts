import { type Decision, type Refusal, refuse } from "./commands.ts";
import type { Draft } from "./draft.ts";
import type { Arranger, Handover } from "./events.ts";
import { NO_PLAYER, notPlaying } from "./moves.ts";
import {
  asSeated,
  formerPlayersOf,
  type GameState,
  type Player,
  seatAt,
  seatOf,
  seatReservedFor,
} from "./state.ts";

/** It bounds the log, and the lists of players in the state. */
export const OFFERS_A_GAME = 50;

function seatRefusal(state: GameState, seat: number, by: Arranger): Refusal | null {
  const { player, resigned } = seatAt(state, seat);
  if (state.status !== "playing") return notPlaying(state);
  if (by === "organizer" && !state.settings.organizer) return NO_PLAYER;
  if (player && !resigned) return null;
  return refuse("not_allowed", "Only the seat of someone who is still playing can change hands.");
}

function offerRefusal(state: GameState, invited: string): Refusal | null {
  if (
    seatOf(state, invited) !== null ||
    formerPlayersOf(state).includes(invited) ||
    invited === state.settings.organizer?.id
  )
    return refuse(
      "not_allowed",
      "Nobody who has sat in this game or organizes it may take a seat.",
    );
  if (seatReservedFor(state, invited) !== null)
    return refuse("not_allowed", "That player has been offered another seat at this table.");
  if ((state.offeredTo?.length ?? 0) >= OFFERS_A_GAME)
    return refuse("limit_reached", `A game's seats can be offered ${OFFERS_A_GAME} times.`);
  return null;
}

/** Gives a seat of a running game to a bot, offers it to a player, or with neither withdraws the offer. */
export function handOver(draft: Draft, { seat, invited, bot, by }: Handover): Decision {
  const { state } = draft;
  const refusal = seatRefusal(state, seat, by);
  if (refusal) return refusal;
  if (bot) {
    const othersPlay = state.seats.some(
      ({ player, resigned }, other) => other !== seat && player && !resigned,
    );
    return othersPlay
      ? draft.record({ type: "seatTakenOver", seat, player: null, bot, by }).accept()
      : refuse("not_allowed", "Only bots would be left. To end the game, resign or call it off.");
  }
  if (invited === seatAt(state, seat).invited) return draft.accept();
  if (invited === null)
    return draft.record({ type: "offerEnded", seat, reason: "withdrawn" }).accept();
  return (
    offerRefusal(state, invited) ??
    draft.record({ type: "seatOffered", seat, invited, by }).accept()
  );
}

export function acceptOffer(draft: Draft, seat: number, player: Player): Draft {
  const by = seatAt(draft.state, seat).offeredBy ?? "player";
  return draft.record({ type: "seatTakenOver", seat, player: asSeated(player), bot: null, by });
}

export function declineOffer(draft: Draft, seat: number): Decision {
  if (!seatAt(draft.state, seat).offeredBy) return NO_PLAYER;
  return draft.record({ type: "offerEnded", seat, reason: "declined" }).accept();
}
