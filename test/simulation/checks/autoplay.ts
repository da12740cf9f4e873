import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { evolve } from "../../../engine/index.ts";
import { successes } from "../client.ts";
import type { Club } from "../club.ts";
import type { LoggedGame } from "./logs.ts";
import { tenureOf } from "./tenures.ts";

function wasAskedFor({ everyone }: Club, gameId: string, playerId: string, settings): boolean {
  const { intents } = everyone.find(({ id }) => id === playerId);
  return intents.some(
    ({ path, body }) =>
      path === `/v1/games/${gameId}/autoplay` && isDeepStrictEqual(body, settings),
  );
}

/** Autoplay made only the moves that the seat's own player had asked for, and led each lead once, in order. */
export function checkAutoplay(club: Club, { id, events, commits }: LoggedGame): void {
  // A rematch begins with the settings of the game before.
  if (commits[0].rematchOf || !events.some(({ settings }) => settings)) return;
  const wishes = new Map<number, { matches?: boolean; keepWilds?: boolean; leads: number[] }>();
  let state = null;
  for (const event of events) {
    const { type, seat, seq, autoplay, settings, cards } = event;
    const where = `${id} at event ${seq}`;
    if (type === "autoplaySet") {
      const asked = !settings || wasAskedFor(club, id, state.seats[seat].player.id, settings);
      assert(asked, `Autoplay has settings that its player never asked for, in ${where}.`);
      wishes.set(seat, { leads: [], ...settings });
    }
    if (type === "seatTakenOver") wishes.delete(seat);
    if (type === "handDealt") for (const wish of wishes.values()) wish.leads = [];

    const wish = wishes.get(seat);
    if (autoplay && autoplay !== "forced") {
      const allowed = {
        matches:
          type === "cardsDrawn" || state.hand.total === event.total || isOnlyCourse(state, event),
        keepWilds: type === "cardsDrawn" && wish?.keepWilds,
        leads: isDeepStrictEqual(cards, wish?.leads.slice(0, 1)),
      };
      assert(wish?.matches && allowed[autoplay], `Autoplay made a move unasked, in ${where}.`);
      club.world.injector.count(`moves by autoplay's ${autoplay}`);
    }
    state = evolve(state, event);
    if (type === "cardsPlayed" && wish) {
      const left = wish.leads.slice(autoplay === "leads" ? 1 : 0);
      wish.leads = stillHeld(left, state.seats[seat].cards);
    }
  }
}

/** No answer or frame held the settings of another seat. */
export function checkAutoplayIsPrivate(club: Club, games: readonly LoggedGame[]): void {
  for (const player of club.everyone) {
    const updates = club.followers.find((it) => it.player === player)?.allGames.items ?? [];
    const answers = player.intents.flatMap(successes).map(({ body }) => body);
    for (const { game, events = [] } of [...updates, ...answers].filter((it) => it.game)) {
      for (const { seat, seq } of events.filter(({ settings }) => settings)) {
        const tenure = tenureOf(
          games.find(({ id }) => id === game.id),
          player.id,
        );
        const isOwn = seat === tenure.seat && seq > tenure.from && seq < tenure.until;
        assert(isOwn, `A player saw another's autoplay, in ${game.id} at event ${seq}.`);
      }
    }
  }
}

/** Where it sets a total, `matches` plays only what leaves no choice, or the whole hand. */
function isOnlyCourse({ seats }, { seat, cards }): boolean {
  const held = seats[seat].cards;
  return cards.length === held.length || new Set(held.filter((card) => card !== "wild")).size <= 1;
}

function stillHeld(leads: readonly number[], cards: readonly unknown[]): number[] {
  const left = [...cards];
  return leads.filter((lead) => left.includes(lead) && left.splice(left.indexOf(lead), 1));
}
