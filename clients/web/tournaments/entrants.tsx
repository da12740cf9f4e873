import type { VNode } from "preact";
import * as m from "#messages/tournaments";
import type { Tournament } from "../../sdk/index.ts";
import { playerPath } from "../browser/address.ts";
import { api, playerId } from "../session/session.ts";
import { ConfirmButton } from "../widgets/dialog.tsx";
import { Link } from "../widgets/link.tsx";
import type { Named } from "./names.tsx";
import { isOngoing } from "./tournament.ts";
import { changing } from "./use-tournament.ts";
import { OUT_BECAUSE } from "./wording.ts";

export function Entrants({
  tournament,
  named,
}: {
  readonly tournament: Tournament;
  readonly named: Named;
}): VNode {
  const { id, status, entrants, maxEntrants, you, game } = tournament;
  const waiting = status === "waiting";
  const mayRemove = you?.organizes && isOngoing(tournament) && (waiting || !you.entered);
  return (
    <details class="panel stage" open={waiting}>
      <summary>
        <h2>
          {waiting
            ? m.entrantsOfMostHeading({ count: entrants.length, most: maxEntrants })
            : m.entrantsHeading({ count: entrants.length })}
        </h2>
      </summary>
      {entrants.length === 0 && (
        <p class="quiet">{waiting ? m.nobodyEnteredYet() : m.nobodyEntered()}</p>
      )}
      <ol class="entries entrants">
        {entrants.map((entrant) => {
          const own = entrant.id === playerId.value;
          const notes = [
            own && m.entrantIsYou(),
            entrant.seed && m.entrantSeed({ number: entrant.seed }),
            entrant.withdrawalReason && OUT_BECAUSE[entrant.withdrawalReason],
            you?.blocked.includes(entrant.id) && m.entrantBlocked(),
          ];
          const about = (
            <>
              <span>{named(entrant.id)}</span> <small>{notes.filter(Boolean).join(" · ")}</small>
            </>
          );
          return (
            <li key={entrant.id}>
              {entrant.deleted ? (
                <span class="about">{about}</span>
              ) : (
                <Link to={playerPath(entrant.id)} class="about">
                  {about}
                </Link>
              )}
              {mayRemove && !own && !entrant.withdrawn && (
                <ConfirmButton
                  label={m.removeButton({
                    name: named(entrant.id) ?? "",
                    unseen: (inner) => <span class="unseen">{inner}</span>,
                  })}
                  question={m.removeQuestion()}
                  yes={m.removeYes()}
                  action={() => changing(id, api().removeEntrant(id, entrant.id))}
                >
                  <p>
                    {waiting
                      ? m.removeBeforeStartNote({ name: named(entrant.id) ?? "" })
                      : m.removeAfterStartNote({ name: named(entrant.id) ?? "" })}
                    {!waiting && game.rated && ` ${m.removeRatedNote()}`}
                  </p>
                </ConfirmButton>
              )}
            </li>
          );
        })}
      </ol>
    </details>
  );
}
