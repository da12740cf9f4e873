import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as m from "#messages/table";
import type { Card } from "../../../../engine/index.ts";
import { CardFace, cardLabel, keyed } from "../../mat/card.tsx";
import type { Picks } from "./picking.ts";
import { useTableKeys } from "./use-table-keys.ts";

interface Props {
  readonly cards: readonly Card[];
  readonly picks: Picks;
  readonly marks: readonly number[];
  readonly onPick: (index: number) => void;
}

/** Even rows, each short enough that a finger can tell its cards apart. */
function perRow(count: number, most: number): number {
  return Math.max(1, Math.ceil(count / Math.max(1, Math.ceil(count / most))));
}

const MOST_IN_A_ROW = { phone: 12, desktop: 24 };
const MOST_IN_A_FAN = 8;

/** The cards that the player holds: one stop for Tab, and arrow keys within. */
export function Rack({ cards, picks, marks, onPick }: Props): VNode {
  const rack = useRef<HTMLDivElement>(null);
  const [wanted, setWanted] = useState(0);
  const last = cards.length - 1;
  const cursor = Math.min(wanted, last);

  // When the focused card is played and removed, move the focus to its neighbour.
  const hadFocus = rack.current?.contains(document.activeElement) ?? false;
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) focusOn(cursor);
  });

  function focusOn(index: number): void {
    const card = rack.current?.children[index];
    (card instanceof HTMLElement ? card : rack.current)?.focus({ preventScroll: true });
  }

  useTableKeys((event) => {
    const inside = rack.current?.contains(document.activeElement);
    // From elsewhere an arrow enters the cards, and Home and End scroll the page as usual.
    const targets: Record<string, number> = inside
      ? {
          ArrowLeft: cursor > 0 ? cursor - 1 : last,
          ArrowRight: cursor < last ? cursor + 1 : 0,
          Home: 0,
          End: last,
        }
      : { ArrowLeft: cursor, ArrowRight: cursor };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    focusOn(target);
  });

  const layout = {
    "--phone-row": perRow(cards.length, MOST_IN_A_ROW.phone),
    "--desktop-row": perRow(cards.length, MOST_IN_A_ROW.desktop),
  };
  return (
    <div
      ref={rack}
      class={cards.length > MOST_IN_A_ROW.phone ? "rack crowded" : "rack"}
      role="toolbar"
      aria-label={m.rackLabel()}
      tabIndex={-1}
      style={layout}
    >
      {keyed(cards).map(({ card, key }, index) => (
        <button
          key={key}
          type="button"
          class={marks.includes(index) ? "marked" : undefined}
          style={{ "--lean": cards.length <= MOST_IN_A_FAN ? index - last / 2 : 0 }}
          tabIndex={index === cursor ? 0 : -1}
          aria-pressed={picks.includes(index)}
          onFocus={() => setWanted(index)}
          onClick={() => onPick(index)}
        >
          <CardFace card={card} />
          <span class="unseen">
            {marks.includes(index)
              ? m.cardCanMatchLabel({ card: cardLabel(card) })
              : cardLabel(card)}
          </span>
        </button>
      ))}
    </div>
  );
}
