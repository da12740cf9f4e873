import type { VNode } from "preact";
import * as m from "#messages/records";
import { playerPath } from "../browser/address.ts";
import { usePages } from "../live/use-query.ts";
import { api } from "../session/session.ts";
import { messageOf } from "../widgets/failure.ts";
import { ActionButton, Fault } from "../widgets/form.tsx";
import { Link } from "../widgets/link.tsx";
import { PlayerName } from "../widgets/name.tsx";

export function Opponents(): VNode {
  const { items, error, showMore } = usePages(["opponents"], (query, options) =>
    api().listOpponents(query, options),
  );
  return (
    <section class="panel">
      <h2>{m.opponentsHeading()}</h2>
      <Fault>{error ? messageOf(error) : ""}</Fault>
      {items?.length === 0 && <p class="quiet">{m.noOpponents()}</p>}
      <ul class="rows">
        {items?.map(({ player, played, won, lost }) => (
          <li key={player.id}>
            <Link to={playerPath(player.id)}>
              <PlayerName of={player} />
            </Link>
            <span>{m.scoreAgainstOpponent({ won, lost, played })}</span>
          </li>
        ))}
      </ul>
      {showMore && <ActionButton action={showMore}>{m.showMoreButton()}</ActionButton>}
    </section>
  );
}
