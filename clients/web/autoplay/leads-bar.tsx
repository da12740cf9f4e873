import type { VNode } from "preact";
import * as m from "#messages/autoplay";
import { ActionButton } from "../widgets/form.tsx";
import type { Leads } from "./use-leads.ts";

interface Props {
  readonly leads: Leads;
  readonly save: (leads: readonly number[]) => Promise<unknown>;
}

/** Takes the place of Play and Draw while the player waits with `matches` on. */
export function LeadsBar({ leads: { chosen, isSaved }, save }: Props): VNode {
  const cards = chosen
    .map(String)
    .reduce((earlier, card) => (earlier ? m.oneCardThenAnother({ earlier, card }) : card), "");
  return (
    <div class="autoplay-note">
      <p role="status">
        {chosen.length === 0
          ? m.leadsPrompt()
          : (isSaved ? m.leadsSaved : m.leadsChosen)({ cards })}
      </p>
      {!isSaved && (
        <ActionButton class="primary" action={() => save(chosen)}>
          {m.saveLeadsButton()}
        </ActionButton>
      )}
    </div>
  );
}
