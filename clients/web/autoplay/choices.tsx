import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as m from "#messages/autoplayChoices";
import type { AutoplayHabits } from "../../../engine/index.ts";
import { Check, Form, type Options, Select } from "../widgets/form.tsx";

const LEVELS: Options = [
  ["off", m.optionNothing()],
  ["forced", m.optionForced()],
  ["matches", m.optionMatches()],
];

const MEANINGS: Readonly<Record<string, string>> = {
  off: m.meaningNothing(),
  forced: m.meaningForced(),
  matches: m.meaningMatches(),
};

interface Props {
  readonly habits: AutoplayHabits;
  readonly save: (habits: AutoplayHabits) => Promise<unknown>;
}

/** What autoplay may play, in one game or as a player's default. */
export function AutoplayChoices({ habits, save }: Props): VNode {
  const [chosen, setChosen] = useState<{ level?: string; keepWilds?: boolean; saved?: true }>({});
  const level = chosen.level ?? (habits.matches ? "matches" : habits.forced ? "forced" : "off");
  const keepWilds = chosen.keepWilds ?? habits.keepWilds;
  async function submit(): Promise<void> {
    const matches = level === "matches";
    await save({ forced: level === "forced", matches, keepWilds: matches && keepWilds });
    setChosen({ level, keepWilds, saved: true });
  }
  return (
    <Form onSubmit={submit}>
      <Select
        label={m.playForMeLabel()}
        name="autoplay"
        options={LEVELS}
        value={level}
        onInput={({ currentTarget }) => setChosen({ level: currentTarget.value, keepWilds })}
      />
      <p class="quiet">{MEANINGS[level]}</p>
      {level === "matches" && (
        <Check
          label={m.keepWildsLabel()}
          name="keepWilds"
          checked={keepWilds}
          onChange={() => setChosen({ level, keepWilds: !keepWilds })}
        />
      )}
      <div class="buttons">
        <button type="submit">{m.saveButton()}</button>
        <p role="status">{chosen.saved && m.saved()}</p>
      </div>
    </Form>
  );
}
