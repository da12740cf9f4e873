import type { VNode } from "preact";
import * as m from "#messages/vacationReminder";
import { isAway } from "../../viewer/vacation.ts";
import { ActionButton } from "../widgets/form.tsx";
import { dayOf } from "../widgets/words.ts";
import { comeBack, useVacation } from "./vacation.ts";

export function VacationReminder(): VNode | null {
  const until = useVacation()?.until;
  if (!isAway(until)) return null;
  return (
    <div class="callout">
      <p role="status">{m.away({ day: dayOf(until), b: (inner) => <strong>{inner}</strong> })}</p>
      <ActionButton action={comeBack}>{m.comeBackButton()}</ActionButton>
    </div>
  );
}
