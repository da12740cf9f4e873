import { type Autoplay, leadsHeld, MOST_LEADS } from "./autoplay.ts";
import { type Decision, type Refusal, refuse } from "./commands.ts";
import type { Draft } from "./draft.ts";
import { NO_PLAYER, notPlaying, RESIGNED } from "./moves.ts";
import { autoplayOf, type Seat, seatAt } from "./state.ts";

export const AUTOPLAY_CHANGES_A_TURN = 4;

function leadsRefusal({ matches, leads }: Autoplay, { cards }: Seat): Refusal | null {
  if (leads.length > (matches ? MOST_LEADS : 0))
    return refuse("not_allowed", `Autoplay takes up to ${MOST_LEADS} leads, with matches on.`);
  if (leadsHeld(leads, cards).length === leads.length) return null;
  const held = cards.length > 0 ? `You hold ${cards.join(", ")}.` : "You hold no cards yet.";
  return refuse("cards_not_held", `You can't lead ${leads.join(" and then ")}. ${held}`);
}

function areSame(a: Autoplay, b: Autoplay): boolean {
  return (
    a.forced === b.forced &&
    a.matches === b.matches &&
    a.keepWilds === b.keepWilds &&
    a.leads.join() === b.leads.join()
  );
}

export function setAutoplay(draft: Draft, seat: number, wanted: Partial<Autoplay>): Decision {
  const { status, turnsStarted } = draft.state;
  const own = seatAt(draft.state, seat);
  if (!own.player) return NO_PLAYER;
  if (own.resigned) return RESIGNED;
  if (status === "finished" || status === "cancelled") return notPlaying(draft.state);
  const { forced = false, matches = false, keepWilds = false, leads = [] } = wanted;
  const settings = { forced, matches, keepWilds, leads };
  const refusal = leadsRefusal(settings, own);
  if (refusal) return refusal;
  if (areSame(settings, autoplayOf(own))) return draft.accept();
  const { turn, count } = own.autoplayChanges;
  if (turn === turnsStarted && count >= AUTOPLAY_CHANGES_A_TURN) {
    return refuse(
      "limit_reached",
      `Autoplay can be changed ${AUTOPLAY_CHANGES_A_TURN} times in a turn. Try again in the next.`,
    );
  }
  return draft
    .record({
      type: "autoplaySet",
      seat,
      forced: forced || matches,
      ...((matches || keepWilds) && { settings }),
    })
    .accept();
}
