import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import * as m from "#messages/advice";
import type { GameEvent } from "../../../engine/index.ts";
import { type Player, seatNames, seatOf } from "../../viewer/engine.ts";
import type { Timeline } from "../../viewer/timeline.ts";
import { adoptStyles } from "../browser/styles.ts";
import { useQuery } from "../live/use-query.ts";
import { subjectOf } from "../mat/subject.tsx";
import { playerId } from "../session/session.ts";
import { messageOf } from "../widgets/failure.ts";
import { Select } from "../widgets/form.tsx";
import { Icon } from "../widgets/icon.tsx";
import { playerLabel } from "../widgets/name.tsx";
import { ask } from "./ask.ts";
import { marksAmong, markWords, summaryOf } from "./marks.ts";
import styles from "./review.css";

adoptStyles(styles);

interface Props {
  readonly id: string;
  readonly record: readonly GameEvent[];
  readonly timeline: Timeline;
  /** The replay's first step, and the one that it shows. */
  readonly first: number;
  readonly version: number;
  readonly onGoTo: (version: number) => void;
}

/** Everyone who held cards, by id, under the name that the mat shows for them. */
function peopleIn(timeline: Timeline): Map<string, string> {
  const seen = new Map<string, Player>();
  for (const { state } of timeline)
    for (const { player } of state.turn ? state.seats : []) if (player) seen.set(player.id, player);
  const people = [...seen.values()];
  const labels = seatNames(
    people.map((player) => ({ player, bot: null })),
    () => "",
    playerLabel,
  );
  return new Map(people.map((player, index) => [player.id, labels[index] ?? playerLabel(player)]));
}

/** Marks the steps of a replay at which the hard bot would have chosen otherwise than one player. */
export function Review({ id, record, timeline, first, version, onGoTo }: Props): VNode {
  const people = useMemo(() => peopleIn(timeline), [timeline]);
  const own = playerId.value ?? null;
  const [whose, setWhose] = useState(own && people.has(own) ? own : ([...people.keys()][0] ?? ""));
  const {
    data: choices,
    error,
    refresh,
  } = useQuery(
    ["review", id, whose],
    ({ signal = new AbortController().signal }) => ask({ record, playerId: whose }, signal),
    // A record never changes, so a comeback needn't do the work again.
    { staleTime: "static", networkMode: "always" },
  );
  const marks = marksAmong(choices ?? []);
  const here = marks.find((mark) => mark.version === version);
  const state = timeline[version - 1]?.state;

  const jump = (label: string, icon: "back" | "next", to: number | undefined): VNode => (
    <button
      type="button"
      aria-label={label}
      title={label}
      aria-disabled={!to}
      onClick={() => to && onGoTo(to)}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <section class="review" aria-label={m.reviewLabel()} tabIndex={-1} ref={takeFocus}>
      <div class="marks" aria-hidden="true">
        {marks.map((mark) => (
          <i
            key={mark.version}
            data-here={mark === here}
            style={{ "--at": (mark.version - first) / (timeline.length - first) }}
          />
        ))}
      </div>
      <div class="mark" data-here={!!here}>
        {marks.length > 0 &&
          jump(m.previousMark(), "back", marks.findLast((mark) => mark.version < version)?.version)}
        <p role="status">
          {here?.advice && state
            ? markWords(here, here.advice, subjectOf(state.seats, here.seat, seatOf(state, own)))
            : choices
              ? summaryOf(choices)
              : error
                ? messageOf(error)
                : m.reviewing()}
        </p>
        {marks.length > 0 &&
          jump(m.nextMark(), "next", marks.find((mark) => mark.version > version)?.version)}
        {error && (
          <button type="button" onClick={refresh}>
            {m.retryButton()}
          </button>
        )}
      </div>
      {people.size > 1 && (
        <Select
          label={m.whoseMovesLabel()}
          name="whose"
          options={[...people].map(([person, name]) => [
            person,
            person === own ? m.whoseMovesYours() : name,
          ])}
          value={whose}
          onInput={({ currentTarget }) => setWhose(currentTarget.value)}
        />
      )}
    </section>
  );
}

/** It replaces the button that asked for it. */
function takeFocus(section: HTMLElement | null): void {
  if (document.activeElement === document.body) section?.focus({ preventScroll: true });
}
