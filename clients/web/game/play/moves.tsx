import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as m from "#messages/table";
import { seatOf } from "../../../viewer/engine.ts";
import { lastTurnOf, type Timeline } from "../../../viewer/timeline.ts";
import { subjectOf } from "../../mat/subject.tsx";
import { playerId } from "../../session/session.ts";
import { type Cast, narrate } from "../feed/narration.ts";

interface Props {
  readonly timeline: Timeline;
  readonly version: number;
  readonly viewer: number | null;
}

/** A seat may change hands, so "you" is whoever had it at the time. */
const cast: Cast = ({ state }, seat) =>
  subjectOf(state.seats, seat, seatOf(state, playerId.value ?? null));

/** What happened at one version, in words. */
export function Narration({ timeline, version }: Omit<Props, "viewer">): VNode | null {
  const moment = timeline[version - 1];
  const before = timeline[version - 2];
  const line = moment && narrate(moment, before);
  return line ? <span>{line(cast)}</span> : null;
}

function Lines({ timeline, moments }: Pick<Props, "timeline"> & { moments: Timeline }): VNode {
  return (
    <ol class="lines">
      {moments.map(({ event }) => (
        <li key={event.seq} data-type={event.type}>
          <Narration timeline={timeline} version={event.seq} />
        </li>
      ))}
    </ol>
  );
}

const MOST_RECENT = 24;

/** What happened since the viewer's last turn, and on request all before it. */
export function Moves({ timeline, version, viewer }: Props): VNode {
  const [showsEarlier, setShowsEarlier] = useState(false);
  const told = timeline.slice(0, version).filter((moment) => narrate(moment, undefined));
  const lastTurn = lastTurnOf(timeline.slice(0, version), viewer);
  const since = told.filter(({ event }) => event.seq > lastTurn);
  const recent = since.slice(-MOST_RECENT);
  const earlier = told.slice(0, told.length - recent.length);
  const whole = lastTurn > 0 && recent.length === since.length;
  return (
    <section class="panel" id="moves" aria-labelledby="moves-heading" tabIndex={-1}>
      <h2 id="moves-heading">{whole ? m.movesSinceHeading() : m.movesLatestHeading()}</h2>
      {recent.length === 0 && <p class="quiet">{m.noMovesYet()}</p>}
      <Lines timeline={timeline} moments={recent} />
      {earlier.length > 0 && (
        <details onToggle={(event) => setShowsEarlier(event.currentTarget.open)}>
          <summary>{m.earlierMoves()}</summary>
          {showsEarlier && <Lines timeline={timeline} moments={earlier.toReversed()} />}
        </details>
      )}
    </section>
  );
}
