import type { VNode } from "preact";
import * as m from "#messages/vacation";
import { backAfter, isAway, LONGEST_VACATION_DAYS, laterEnds } from "../../viewer/vacation.ts";
import { upTo } from "../mat/card.tsx";
import { draftOf } from "../widgets/draft.ts";
import { Form, type Options, Select, textIn } from "../widgets/form.tsx";
import { dayOf } from "../widgets/words.ts";
import { VacationReminder } from "./reminder.tsx";
import { goAway, useVacation } from "./vacation.ts";

function leave(data: FormData): Promise<void> {
  return goAway(backAfter(Number(textIn(data, "days"))));
}

export function VacationSettings(): VNode | null {
  const vacation = useVacation();
  if (!vacation) return null;
  const { until, daysLeft } = vacation;
  const lengths: Options = upTo(Math.min(LONGEST_VACATION_DAYS, daysLeft)).map((index) => [
    String(index + 1),
    m.lengthOption({ day: dayOf(backAfter(index + 1)), days: index + 1 }),
  ]);
  const extensions: Options = laterEnds(vacation).map((end, index) => [
    end,
    m.extensionOption({ day: dayOf(end), days: index + 1 }),
  ]);
  return (
    <section class="panel">
      <h2>{m.heading()}</h2>
      <VacationReminder />
      {!isAway(until) && daysLeft > 0 && (
        <Form onSubmit={leave}>
          <p>{m.intro()}</p>
          <div class="inline-field">
            <Select
              label={m.untilField()}
              options={lengths}
              {...draftOf("vacation").text("days", "7")}
            />
            <button type="submit">{m.goButton()}</button>
          </div>
        </Form>
      )}
      {isAway(until) && extensions.length > 0 && (
        <Form key={until} onSubmit={(data) => goAway(textIn(data, "until"))}>
          <div class="inline-field">
            <Select label={m.extendField()} name="until" options={extensions} />
            <button type="submit">{m.extendButton()}</button>
          </div>
        </Form>
      )}
      <p class="quiet">{m.daysLeft({ days: daysLeft })}</p>
    </section>
  );
}
