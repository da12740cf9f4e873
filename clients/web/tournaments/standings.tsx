import type { VNode } from "preact";
import * as m from "#messages/tournaments";
import { playerId } from "../session/session.ts";
import type { Named } from "./names.tsx";
import type { Standing } from "./tournament.ts";

interface Props {
  readonly label: string;
  readonly standings: readonly Standing[];
  /** Those who have gone on from this group to the knockout. */
  readonly through?: ReadonlySet<string | null>;
  readonly named: Named;
}

export function Standings({ label, standings, through, named }: Props): VNode {
  return (
    <table class="standings" aria-label={label}>
      <thead>
        <tr>
          <th scope="col">
            <span class="unseen">{m.rankColumn()}</span>
          </th>
          <th scope="col">{m.playerColumn()}</th>
          <th scope="col">{m.gamesWonColumn()}</th>
          <th scope="col">{m.chipsColumn()}</th>
        </tr>
      </thead>
      <tbody>
        {standings.map(
          ({ player, rank, won, played, chipsFor, chipsAgainst, withdrawn, tieBreak }, index) => (
            <tr key={player.id} data-own={player.id === playerId.value}>
              <td>{rank}</td>
              <th scope="row">
                {named(player.id)}
                {withdrawn && <small class="remark"> {m.remarkOut()}</small>}
                {!withdrawn && through?.has(player.id) && (
                  <small class="remark"> {m.remarkThrough()}</small>
                )}
                {/* Before any game, everyone is tied. */}
                {tieBreak && played > 0 && (
                  <small class="remark">
                    {" "}
                    {m.tieBreak({
                      by: tieBreak,
                      name: named(standings[index + 1]?.player.id) ?? "",
                    })}
                  </small>
                )}
              </th>
              <td>
                {m.wonOfPlayed({
                  won,
                  played,
                  b: (inner) => <b>{inner}</b>,
                  small: (inner) => <small>{inner}</small>,
                })}
              </td>
              <td>
                <span aria-hidden="true">
                  {chipsFor}–{chipsAgainst}
                </span>
                <span class="unseen">{m.spokenChipsForAndAgainst({ chipsFor, chipsAgainst })}</span>
              </td>
            </tr>
          ),
        )}
      </tbody>
    </table>
  );
}
