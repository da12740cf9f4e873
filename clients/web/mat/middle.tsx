import type { VNode } from "preact";
import * as m from "#messages/table";
import { chipsInGame, type View } from "../../viewer/engine.ts";
import { CardBack, upTo } from "./card.tsx";

const PILE_LAYERS = 3;

/** The pile with the chips round it, and the total. */
export function Middle({ view: { hand, rules, chipsOnMat } }: { readonly view: View }): VNode {
  const spots = chipsInGame(rules);
  const label = hand
    ? m.pileLabel({ cards: hand.pileCount, chips: chipsOnMat })
    : m.deckLabel({ chips: chipsOnMat });
  const total = hand?.total ?? null;
  return (
    <div class="middle">
      <p class="imprint">
        <span aria-hidden="true">MATCH'EM</span>
        {hand && <b>{m.handNumber({ number: hand.number })}</b>}
      </p>
      <div class="ring" role="img" aria-label={label} style={{ "--spots": spots }}>
        {upTo(spots).map((index) => (
          <span key={index} class="spot" style={{ "--spot": index }}>
            {index < chipsOnMat && <span class="chip" />}
          </span>
        ))}
        <span class="pile">
          {upTo(Math.min(hand?.pileCount ?? PILE_LAYERS, PILE_LAYERS)).map((index) => (
            <CardBack key={index} />
          ))}
          {hand && <b>{hand.pileCount}</b>}
        </span>
      </div>
      <p class="total">
        <span>{m.totalLabel()}</span>{" "}
        <b key={total} data-set={total !== null}>
          {total ?? <span class="unseen">{m.totalNotSet()}</span>}
        </b>
      </p>
    </div>
  );
}
