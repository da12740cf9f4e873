import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import * as m from "#messages/replay";
import type { GameRecord } from "../../sdk/index.ts";
import { evolve, seatOf, view as viewOf } from "../../viewer/engine.ts";
import { type Moment, type Timeline, withNamesOf } from "../../viewer/timeline.ts";
import { gamePath, watchCode, withWatchCode } from "../browser/address.ts";
import { adoptStyles } from "../browser/styles.ts";
import { dwellMs } from "../game/feed/pace.ts";
import { GameName } from "../game/game-name.tsx";
import { Narration } from "../game/play/moves.tsx";
import { isHidden, NoAccess } from "../game/waiting/no-access.tsx";
import { useQuery } from "../live/use-query.ts";
import { Mat } from "../mat/mat.tsx";
import { api, session } from "../session/session.ts";
import { TournamentLink } from "../tournaments/tournament-link.tsx";
import { messageOf } from "../widgets/failure.ts";
import { Icon, type IconName } from "../widgets/icon.tsx";
import { lazyPart } from "../widgets/lazy.tsx";
import { Link } from "../widgets/link.tsx";
import { Page, PendingPage } from "../widgets/page.tsx";
import styles from "./replay.css";

adoptStyles(styles);

const Review = lazyPart(() => import("../learning/review.tsx").then((code) => code.Review));

function timelineOf({ events }: GameRecord): Timeline {
  const timeline: Moment[] = [];
  for (const event of events) {
    timeline.push({ event, state: evolve(timeline.at(-1)?.state ?? null, event) });
  }
  return timeline;
}

/** A finished game step by step, with everyone's cards face up. */
export function ReplayScreen({ id }: { readonly id: string }): VNode {
  const { data: record, error } = useQuery(["record", id], (options) =>
    api().getRecord(id, { watchCode: watchCode() }, options),
  );
  const logged = useMemo(() => record && timelineOf(record), [record]);
  const end = logged?.at(-1);
  if (isHidden(error)) return <NoAccess reason={watchCode() ? "endedWatch" : undefined} />;
  if (!record || !logged || !end)
    return <PendingPage fault={error ? messageOf(error) : undefined} />;
  return <Replay id={id} record={record} logged={logged} end={end} />;
}

interface Props {
  readonly id: string;
  readonly record: GameRecord;
  readonly logged: Timeline;
  readonly end: Moment;
}

function Replay({ id, record, logged, end }: Props): VNode {
  const game =
    useQuery(["game", id, { watchCode: watchCode() }], (options) =>
      api().getGame(id, { watchCode: watchCode() }, options),
    ).data ?? null;
  const timeline = useMemo(() => withNamesOf(game, logged), [game, logged]);
  const first = timeline.findIndex(({ state }) => state.hand) + 1;
  const last = timeline.length;
  const [{ version, running }, setPlace] = useState({ version: first, running: false });
  const [reviewing, setReviewing] = useState(false);
  const { event, state } = timeline[version - 1] ?? end;
  // A seat may have changed hands, so it is "You" only while it was theirs.
  const playerId = session.value?.player.id ?? null;
  const viewer = seatOf(state, playerId);

  function goTo(wanted: number, run = false): void {
    const next = Math.max(first, Math.min(last, wanted));
    setPlace({ version: next, running: run && next < last });
  }
  useEffect(() => {
    if (!running) return;
    const timer = setTimeout(() => goTo(version + 1, true), dwellMs(event));
    return () => clearTimeout(timer);
  }, [version, running]);

  const button = (label: string, icon: IconName, onClick: () => void): VNode => (
    <button type="button" aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
  return (
    <Page
      title={m.title()}
      tools={<Link to={withWatchCode(gamePath(id))}>{m.backToResult()}</Link>}
      bare
    >
      <div class="play-area replay">
        <GameName of={game?.name ?? null} />
        <TournamentLink of={game?.tournament} />
        <Mat
          view={viewOf(state, viewer)}
          bottom={seatOf(end.state, playerId) ?? 0}
          event={event}
          showing={state.hand?.showing}
          open={state.seats.map(({ cards }) => cards)}
        />
        <div class="caption">
          <p role="status">
            <Narration timeline={timeline} version={version} />
          </p>
          <small>{m.stepOfSteps({ step: version - first + 1, steps: last - first + 1 })}</small>
        </div>
        <input
          type="range"
          aria-label={m.stepSliderLabel()}
          min={1}
          max={last - first + 1}
          value={version - first + 1}
          onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber + first - 1)}
        />
        {reviewing && (
          <Review
            id={id}
            record={record.events}
            timeline={timeline}
            first={first}
            version={version}
            onGoTo={goTo}
          />
        )}
        <div class="buttons wide">
          {button(m.firstStep(), "first", () => goTo(first))}
          {button(m.previousStep(), "back", () => goTo(version - 1))}
          {running
            ? button(m.pausePlayback(), "pause", () => goTo(version))
            : button(m.startPlayback(), "play", () =>
                goTo(version === last ? first : version + 1, true),
              )}
          {button(m.nextStep(), "next", () => goTo(version + 1))}
          {button(m.lastStep(), "last", () => goTo(last))}
        </div>
        {!reviewing && (
          <button type="button" class="plain" onClick={() => setReviewing(true)}>
            {m.compareButton()}
          </button>
        )}
      </div>
    </Page>
  );
}
