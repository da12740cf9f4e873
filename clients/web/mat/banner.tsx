import type { VNode } from "preact";
import * as m from "#messages/table";
import type { SeenEvent, View } from "../../../engine/index.ts";
import { CardBack, Fan } from "./card.tsx";
import { type Subject, subjectOf } from "./subject.tsx";

interface Props {
  readonly view: View;
  readonly event: SeenEvent;
}

/** Announces the events that change little on the mat. The caption says the same in words. */
export function Banner({ view, event }: Props): VNode | null {
  const subject = (seat: number): Subject => subjectOf(view.seats, seat, view.you?.seat ?? null);
  const banner = (content: VNode): VNode => (
    <div key={event.seq} class="banner" data-type={event.type} aria-hidden="true">
      {content}
    </div>
  );
  switch (event.type) {
    case "deckCut":
      return banner(
        <>
          <strong>{m.bannerCut()}</strong>
          <div class="cut">
            {event.rounds[0]?.map(({ seat }) => (
              <div key={seat} data-high={seat === event.starter}>
                <Fan
                  cards={event.rounds.flat().flatMap((cut) => (cut.seat === seat ? cut.card : []))}
                />
                {subject(seat).name}
              </div>
            ))}
          </div>
        </>,
      );
    case "pileReshuffled":
      return banner(
        <>
          <div class="riffle">
            <CardBack />
            <CardBack />
            <CardBack />
          </div>
          <strong>{m.bannerReshuffle()}</strong>
        </>,
      );
    case "handWon":
      return banner(
        <>
          <span class="chip" />
          <strong>{m.bannerHandWon({ ...subject(event.seat), number: event.hand })}</strong>
        </>,
      );
    default:
      return null;
  }
}
