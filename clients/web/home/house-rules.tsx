import type { VNode } from "preact";
import * as m from "#messages/newGame";
import {
  DECK_VALUES,
  DEFAULT_RULES,
  DRAW_RULES,
  type DrawRule,
  type HouseRules,
  RANGES,
} from "../../viewer/engine.ts";
import type { Draft, TextProps } from "../widgets/draft.ts";
import { Field, Select } from "../widgets/form.tsx";

/** Answers to "when may a player draw?". */
const DRAW_RULE_NAMES: Readonly<Record<DrawRule, string>> = {
  noNumberMatch: m.drawOptionNoNumberMatch(),
  noMatch: m.drawOptionNoMatch(),
  anyTime: m.drawOptionAnyTime(),
};

const COUNTS = [
  ["handsToWin", m.chipsToWinLabel()],
  ["handSize", m.cardsDealtLabel()],
  ["drawCount", m.cardsInDrawLabel()],
  ["handTurnLimit", m.turnsInHandLabel()],
] as const;

export function houseRulesIn(data: FormData): HouseRules {
  const number = (name: string): number => Number(data.get(name));
  const copies = DECK_VALUES.map((card) => [card, number(`deck.${card}`)] as const);
  return {
    handsToWin: number("handsToWin"),
    handSize: number("handSize"),
    drawCount: number("drawCount"),
    handTurnLimit: number("handTurnLimit"),
    drawRule: DRAW_RULES.find((rule) => rule === data.get("drawRule")) ?? DEFAULT_RULES.drawRule,
    deck: Object.fromEntries(copies.filter(([, count]) => count > 0)),
  };
}

interface CountProps extends TextProps {
  readonly label: string;

  readonly range: { readonly min: number; readonly max: number };
}

function Count({ label, range, ...field }: CountProps): VNode {
  return (
    <Field label={label}>
      <input
        type="number"
        inputMode="numeric"
        required
        {...field}
        // A browser can't point at a field that is folded away.
        onInvalid={(event) => event.currentTarget.closest("details")?.toggleAttribute("open", true)}
        {...range}
      />
    </Field>
  );
}

export function HouseRuleFields({ draft }: { readonly draft: Draft }): VNode {
  return (
    <details class="panel">
      <summary>{m.houseRulesHeading()}</summary>
      <div class="columns">
        {COUNTS.map(([name, label]) => (
          <Count
            key={name}
            label={label}
            range={RANGES[name]}
            {...draft.text(name, String(DEFAULT_RULES[name]))}
          />
        ))}
      </div>
      <Select
        label={m.drawRuleLabel()}
        options={Object.entries(DRAW_RULE_NAMES)}
        {...draft.text("drawRule", DEFAULT_RULES.drawRule)}
      />
      <fieldset class="deck">
        <legend>{m.copiesLegend()}</legend>
        {DECK_VALUES.map((card) => (
          <Count
            key={card}
            label={card === "wild" ? m.copiesOfWildLabel() : m.copiesOfNumberLabel({ card })}
            range={RANGES.copies}
            {...draft.text(`deck.${card}`, String(DEFAULT_RULES.deck[card] ?? 0))}
          />
        ))}
      </fieldset>
    </details>
  );
}
