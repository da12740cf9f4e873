import type { VNode } from "preact";
import * as m from "#messages/tournaments";
import type { Tournament } from "../../sdk/index.ts";
import { playerId } from "../session/session.ts";
import { CrossTable } from "./cross-table.tsx";
import type { Named } from "./names.tsx";
import { Standings } from "./standings.tsx";

/** With more groups than this, only the reader's own is unfolded. */
const MOST_UNFOLDED = 4;

export function Groups({
  tournament,
  named,
}: {
  readonly tournament: Tournament;
  readonly named: Named;
}): VNode {
  const { format, status, standings, pairings } = tournament;
  const groups = [...new Set(standings.flatMap(({ group }) => group ?? []))];
  const through = new Set(
    pairings.flatMap(({ stage, players }) => (stage === "knockout" ? players : [])),
  );
  return (
    <>
      {groups.map((group) => {
        const members = standings.filter((standing) => standing.group === group);
        const own = members.some(({ player }) => player.id === playerId.value);
        const grouped = format === "groups";
        return (
          <details key={group} class="panel stage" open={own || groups.length <= MOST_UNFOLDED}>
            <summary>
              <h2>
                {!grouped
                  ? m.standingsHeading()
                  : own
                    ? m.yourGroupHeading({ group })
                    : m.groupHeading({ group })}
              </h2>
            </summary>
            <Standings
              label={grouped ? m.groupStandingsLabel({ group }) : m.standingsHeading()}
              standings={members}
              through={through}
              named={named}
            />
            <CrossTable
              label={grouped ? m.groupCrossTableLabel({ group }) : m.crossTableLabel()}
              standings={members}
              pairings={pairings.filter((pairing) => pairing.group === group)}
              playing={status === "playing"}
              named={named}
            />
          </details>
        );
      })}
      <p class="quiet">{m.rankingNote()}</p>
    </>
  );
}
