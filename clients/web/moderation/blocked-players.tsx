import type { VNode } from "preact";
import * as m from "#messages/moderation";
import { messageOf } from "../widgets/failure.ts";
import { ActionButton } from "../widgets/form.tsx";
import { PlayerName } from "../widgets/name.tsx";
import { setBlocked, useBlocked } from "./blocks.ts";

export function BlockedPlayers(): VNode {
  const { people, error } = useBlocked();
  return (
    <section class="panel">
      <h2>{m.blockedHeading()}</h2>
      {error !== null && <p class="quiet">{messageOf(error)}</p>}
      {people?.length === 0 && <p class="quiet">{m.nobodyBlocked()}</p>}
      <ul class="entries" aria-label={m.blockedHeading()}>
        {people?.map((person) => (
          <li key={person.id} class="entry">
            <span class="about">
              <strong>
                <PlayerName of={person} />
              </strong>
            </span>
            <ActionButton action={() => setBlocked(person, false)}>
              {m.unblockButton()}
            </ActionButton>
          </li>
        ))}
      </ul>
    </section>
  );
}
