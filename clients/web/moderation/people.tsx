import type { VNode } from "preact";
import { playerPath } from "../browser/address.ts";
import { messageOf } from "../widgets/failure.ts";
import { Fault } from "../widgets/form.tsx";
import { Link } from "../widgets/link.tsx";
import { PlayerName } from "../widgets/name.tsx";
import { type Person, useBlocked } from "./blocks.ts";
import { SafetyButtons } from "./safety-buttons.tsx";

interface Props {
  readonly people: readonly Person[];
  readonly gameId: string | undefined;
  readonly onBlocked?: ((person: Person) => void) | undefined;
}

export function People({ people, ...rest }: Props): VNode {
  const { people: blocked, error } = useBlocked();
  return (
    <>
      <Fault>{error ? messageOf(error) : ""}</Fault>
      <ul class="entries">
        {blocked &&
          people.map((person) => (
            <li key={person.id} class="person">
              <Link to={playerPath(person.id)}>
                <PlayerName of={person} />
              </Link>
              <SafetyButtons person={person} blocked={blocked} {...rest} />
            </li>
          ))}
      </ul>
    </>
  );
}
