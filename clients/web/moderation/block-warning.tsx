import type { ComponentChildren, VNode } from "preact";
import * as m from "#messages/warnings";
import { session } from "../session/session.ts";
import { Name } from "../widgets/name.tsx";
import { useBlocked } from "./blocks.ts";

interface Props {
  /** Those whom the player would sit down with. */
  readonly people: readonly string[];
  /** The buttons that seat the player. They come with the warning, so that no tap can beat it. */
  readonly children: ComponentChildren;
}

/** A block doesn't keep the player themselves from a table, so they are told before they sit down. */
export function BlockWarning({ people, children }: Props): VNode {
  const alone = people.every((id) => id === session.value?.player.id);
  const { people: blocked, error, settled } = useBlocked({ read: !alone });
  if (!alone && !settled) return <p class="quiet pending-seat">{m.oneMoment()}</p>;
  return (
    <>
      {blocked
        ?.filter(({ id }) => people.includes(id))
        .map(({ id, name }) => (
          <p key={id} role="alert" class="warning">
            {m.blockedAtTable({ name: <Name of={name} /> })}
          </p>
        ))}
      {!alone && error !== null && <p class="warning">{m.blocksUnchecked()}</p>}
      {children}
    </>
  );
}
