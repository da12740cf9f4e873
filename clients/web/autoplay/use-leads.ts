import { useState } from "preact/hooks";
import { type Card, leadsHeld, MOST_LEADS, type View } from "../../viewer/engine.ts";
import type { Picks } from "../game/play/picking.ts";

export interface Leads {
  readonly chosen: readonly number[];
  readonly isSaved: boolean;
  readonly picks: Picks;
  toggle(index: number): void;
}

/** Each lead takes the next copy of its card. */
function picksOf(leads: readonly number[], cards: readonly Card[]): Picks {
  return leads.map(
    (lead, place) =>
      cards.indexOf(lead) + leads.slice(0, place).filter((other) => other === lead).length,
  );
}

/** The cards that a waiting player taps, in order. What isn't saved lasts while their cards stay the same. */
export function useLeads({ you, hand }: View): Leads {
  const cards = you?.cards ?? [];
  const saved = you?.autoplay.leads ?? [];
  const at = `${hand?.number} ${cards} ${saved}`;
  const [draft, setDraft] = useState({ at: "", leads: saved });
  const chosen = leadsHeld(draft.at === at ? draft.leads : saved, cards);
  const picks = picksOf(chosen, cards);
  function toggle(index: number): void {
    const card = cards[index];
    if (picks.includes(index)) setDraft({ at, leads: chosen.toSpliced(picks.indexOf(index), 1) });
    else if (typeof card === "number")
      setDraft({ at, leads: [...chosen, card].slice(0, MOST_LEADS) });
  }
  return { chosen, isSaved: String(chosen) === String(saved), picks, toggle };
}
