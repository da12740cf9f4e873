import type { VNode } from "preact";
import * as m from "#messages/newGame";
import { DEFAULT_RULES } from "../../viewer/engine.ts";
import type { Draft } from "../widgets/draft.ts";

/** The weeks are for two, three and four people who each look in twice a day. */
const LENGTHS = [
  { chips: 1, sitting: m.shortGameTakes, either: m.shortGameTakesOrWeeks, weeks: [1, 2, 2] },
  { chips: 3, sitting: m.longGameTakes, either: m.longGameTakesOrWeeks, weeks: [6, 8, 10] },
] as const;

interface Props {
  readonly draft: Draft;
  /** How many seats are not a bot's. */
  readonly people: number;
}

/** The two usual lengths. Any other number of chips is among the house rules. */
export function GameLength({ draft, people }: Props): VNode {
  const chosen = Number(draft.get("handsToWin", String(DEFAULT_RULES.handsToWin)));
  return (
    <fieldset class="segments">
      <legend>{m.lengthLegend()}</legend>
      {LENGTHS.map(({ chips, sitting, either, weeks }) => {
        const byTurns = weeks[people - 2];
        return (
          <label key={chips}>
            <input
              type="radio"
              name="chips"
              checked={chosen === chips}
              onChange={() => draft.set("handsToWin", String(chips))}
            />
            {m.lengthInChips({ count: chips })}
            <small>{byTurns ? either({ weeks: byTurns }) : sitting()}</small>
          </label>
        );
      })}
    </fieldset>
  );
}
