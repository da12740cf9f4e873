import type { ComponentChildren, VNode } from "preact";
import * as m from "#messages/departures";
import type { GameState } from "../../../engine/index.ts";
import { type Names, withInvitees } from "../../viewer/invitees.ts";
import type { Timeline } from "../../viewer/timeline.ts";
import { SeatName } from "../mat/seat-name.tsx";

export interface Departure {
  readonly seat: number;
  /** The seats just before the player left. */
  readonly seats: GameState["seats"];
  /** The id of a player who declined, or null for one who had sat down. */
  readonly declined: string | null;
}

/** Who declined or left, for each seat that is still empty. */
export function departuresIn(timeline: Timeline): Departure[] {
  return (timeline.at(-1)?.state.seats ?? []).flatMap(({ player }, seat) => {
    const index = timeline.findLastIndex(
      ({ event }) =>
        (event.type === "playerLeft" || event.type === "seatAssigned") && event.seat === seat,
    );
    const seats = timeline[index - 1]?.state.seats;
    const before = seats?.[seat];
    if (player || timeline[index]?.event.type !== "playerLeft" || !seats || !before) return [];
    return { seat, seats, declined: before.player ? null : before.invited };
  });
}

function sentenceOf({ seat, seats, declined }: Departure, names: Names): ComponentChildren {
  if (declined && !names.has(declined)) return m.someoneDeclined();
  const name = <SeatName seats={withInvitees(seats, names)} seat={seat} you={null} />;
  return declined ? m.declined({ name }) : m.leftTable({ name });
}

interface Props {
  readonly departures: readonly Departure[];
  readonly names: Names;
}

export function Departures({ departures, names }: Props): VNode {
  return (
    <div role="status" class="departures">
      {departures.map((departure) => (
        <p key={departure.seat} class="warning">
          {sentenceOf(departure, names)}
        </p>
      ))}
    </div>
  );
}
