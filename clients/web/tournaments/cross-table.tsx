import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import * as m from "#messages/tournaments";
import { gamePath } from "../browser/address.ts";
import { playerId } from "../session/session.ts";
import { Icon } from "../widgets/icon.tsx";
import { Link } from "../widgets/link.tsx";
import type { Named } from "./names.tsx";
import { Outcome, scoreOf } from "./outcome.tsx";
import { isDecided, type Pairing, type Standing } from "./tournament.ts";

interface Props {
  readonly label: string;
  /** One group's. */
  readonly standings: readonly Standing[];
  readonly pairings: readonly Pairing[];
  readonly playing: boolean;
  readonly named: Named;
}

interface CellProps extends Pick<Props, "playing" | "named"> {
  readonly pairing: Pairing;
  readonly own: string;
}

function Cell({ pairing, own, playing, named }: CellProps): VNode {
  const side = pairing.players.indexOf(own);
  const result = isDecided(pairing) ? (pairing.winner === own ? "W" : "L") : null;
  const content = (
    <>
      <span aria-hidden="true">
        {result ? (
          <>
            <b>{result === "W" ? m.letterForWon() : m.letterForLost()}</b>
            <small>{scoreOf(pairing, side) ?? m.walkoverAbbreviation()}</small>
          </>
        ) : (
          <Icon name={playing ? "play" : "close"} />
        )}
      </span>
      <span class="unseen">
        <Outcome pairing={pairing} side={side} playing={playing} named={named} />
      </span>
    </>
  );
  return (
    <td data-result={result}>
      {pairing.gameId ? <Link to={gamePath(pairing.gameId)}>{content}</Link> : <div>{content}</div>}
    </td>
  );
}

/** Each player's row holds their game against each of the others. A wide one scrolls under the names. */
export function CrossTable({ label, standings, pairings, playing, named }: Props): VNode {
  const frame = useRef<HTMLElement>(null);
  // A phone shows no scroll bar, and its edge may fall just between two columns.
  const [scrolls, setScrolls] = useState(false);
  useEffect(() => {
    const element = frame.current;
    if (!element) return;
    const observer = new ResizeObserver(() =>
      setScrolls(element.scrollWidth > element.clientWidth),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  const between = new Map(
    pairings.flatMap((pairing) =>
      [pairing.players, pairing.players.toReversed()].map((ids) => [String(ids), pairing] as const),
    ),
  );
  const icon = <Icon name={playing ? "play" : "close"} />;
  const legend = [
    m.legendWon({ letter: m.letterForWon() }),
    m.legendLost({ letter: m.letterForLost() }),
    pairings.some(({ walkover }) => walkover) &&
      m.legendWalkover({ abbreviation: m.walkoverAbbreviation() }),
    !pairings.every(isDecided) &&
      (playing ? m.legendBeingPlayed({ icon }) : m.legendNoResult({ icon })),
  ].filter(Boolean);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section ref={frame} class="cross-table" aria-label={label} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">{m.gamesColumn()}</th>
              {standings.map(({ player, rank }) => (
                <th key={player.id} scope="col">
                  <span aria-hidden="true">{rank}</span>
                  <span class="unseen">{named(player.id)}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {standings.map(({ player: { id }, rank }) => (
              <tr key={id} data-own={id === playerId.value}>
                <th scope="row">
                  <div>
                    <small aria-hidden="true">{rank}</small>
                    {named(id)}
                  </div>
                </th>
                {standings.map(({ player: other }) => {
                  const pairing = between.get(String([id, other.id]));
                  return pairing ? (
                    <Cell
                      key={other.id}
                      pairing={pairing}
                      own={id}
                      playing={playing}
                      named={named}
                    />
                  ) : (
                    <td key={other.id} class="self" />
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <p class="quiet" aria-hidden="true">
        {scrolls && <strong>{m.scrollSideways()} </strong>}
        {m.crossTableLegend({
          entries: <>{legend.flatMap((entry, index) => (index > 0 ? [", ", entry] : [entry]))}</>,
        })}
      </p>
    </>
  );
}
