import type { VNode } from "preact";
import * as m from "#messages/newGame";
import type { NewGame } from "../../sdk/index.ts";
import { BOT_LEVELS, cardsOf, DEFAULT_RULES, type HouseRules } from "../../viewer/engine.ts";
import type { Draft } from "../widgets/draft.ts";
import { Check, Field, textIn } from "../widgets/form.tsx";
import { houseRulesIn } from "./house-rules.tsx";

const DAY_SECONDS = 86_400;

/** A game of any length may be rated. */
function isUsual({ deck, handSize, drawCount, drawRule, handTurnLimit }: HouseRules): boolean {
  const usual = DEFAULT_RULES;
  return (
    String([handSize, drawCount, drawRule, handTurnLimit, cardsOf(deck)]) ===
    String([
      usual.handSize,
      usual.drawCount,
      usual.drawRule,
      usual.handTurnLimit,
      cardsOf(usual.deck),
    ])
  );
}

function whyUnrated(chosen: FormData): string | null {
  const seated = chosen.getAll("opponent");
  if (BOT_LEVELS.some((level) => seated.includes(level))) return m.unratedWithBot();
  if (!textIn(chosen, "clock")) return m.unratedWithoutClock();
  const rules = houseRulesIn(chosen);
  // A count that is being typed may be of any size.
  const small = Object.values(rules.deck).every((copies) => copies <= 100);
  return small && isUsual(rules) ? null : m.unratedWithHouseRules();
}

export function gameOptionsIn(data: FormData): NewGame {
  return {
    name: textIn(data, "gameName") || null,
    talk: data.has("talk"),
    vacations: data.has("vacations"),
    rated: data.has("rated"),
  };
}

interface Props {
  readonly draft: Draft;
  /** The whole form as it stands, on which some of these choices depend. */
  readonly chosen: FormData | null;
}

export function GameOptions({ draft, chosen }: Props): VNode {
  const tooQuick = chosen && Number(textIn(chosen, "clock")) < DAY_SECONDS;
  return (
    <div class="panel">
      <Field label={m.gameNameLabel()}>
        <input {...draft.text("gameName")} maxLength={60} dir="auto" autoComplete="off" />
      </Field>
      <Check label={m.tableTalkCheckbox()} {...draft.checkbox("talk", !chosen?.has("public"))} />
      <Check
        label={m.vacationsCheckbox()}
        {...draft.checkbox("vacations", true)}
        hindrance={tooQuick ? m.vacationsNeedClock() : null}
      />
      <Check
        label={m.ratedCheckbox()}
        {...draft.checkbox("rated")}
        hindrance={chosen && whyUnrated(chosen)}
      />
    </div>
  );
}
