import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import * as m from "#messages/table";
import type { Card, SeenEvent, View } from "../../../engine/index.ts";
import { Banner } from "./banner.tsx";
import { Middle } from "./middle.tsx";
import { animate } from "./motion.ts";
import { type Place, Station } from "./station.tsx";

interface Props {
  readonly view: View;
  /** The seat nearest the viewer. */
  readonly bottom: number;
  /** The event to animate. */
  readonly event?: SeenEvent | undefined;
  /** The seat of each play that is showing. */
  readonly showing?: readonly { readonly seat: number }[] | undefined;
  /** Every seat's cards, in a replay. */
  readonly open?: readonly (readonly Card[])[];
  /** The fetched game's seats, which say who is on vacation. Events don't. */
  readonly away?: readonly { readonly awayUntil: string | null }[];
}

/** Where each seat is drawn, by the number of seats. Play moves to the left. */
const PLACES: Readonly<Record<number, readonly Place[]>> = {
  2: ["bottom", "top"],
  3: ["bottom", "left", "right"],
  4: ["bottom", "left", "top", "right"],
};

export function Mat({ view, bottom, event, showing = [], open, away }: Props): VNode {
  const count = view.seats.length;
  useLayoutEffect(() => {
    if (event) animate(event, view.you?.seat ?? null);
  }, [event]);

  return (
    <section class="mat felt" aria-label={m.matLabel()} data-seats={count}>
      <Middle view={view} />
      {view.seats.map((seat) => (
        <Station
          key={seat.seat}
          view={view}
          seat={seat}
          place={PLACES[count]?.[(seat.seat - bottom + count) % count] ?? "top"}
          showing={showing.filter((play) => play.seat === seat.seat).length}
          open={open?.[seat.seat]}
          awayUntil={away?.[seat.seat]?.awayUntil}
        />
      ))}
      {event && <Banner view={view} event={event} />}
    </section>
  );
}
