import type { VNode } from "preact";
import * as m from "#messages/names";
import { seatNames } from "../../viewer/engine.ts";
import { asSeated, type ReservedSeat } from "../../viewer/invitees.ts";
import { Icon } from "../widgets/icon.tsx";
import { BOT_NAMES, Name, PlayerName, playerLabel } from "../widgets/name.tsx";

interface Props {
  readonly seats: readonly ReservedSeat[];
  readonly seat: number;
}

/** A distinct label for each seat, as text. */
export function seatLabels(seats: readonly ReservedSeat[]): string[] {
  return seatNames(asSeated(seats), (_, seat) => BOT_NAMES[seat] ?? "", playerLabel).map(
    (label, seat) => label ?? (seats[seat]?.invited ? m.invitedSeat() : m.openSeat()),
  );
}

/** What `SeatName` shows, as text. */
export function seatLabel(
  seats: readonly ReservedSeat[],
  seat: number,
  you: number | null = null,
): string {
  return seat === you ? m.you() : (seatLabels(seats)[seat] ?? m.openSeat());
}

export function SeatName({ seats, seat, you }: Props & { readonly you: number | null }): VNode {
  if (seat === you) return <Name of={m.you()} />;
  const occupant = seats[seat];
  const label = seatLabel(seats, seat);
  const person = occupant?.player ?? occupant?.invitee;
  return person ? <PlayerName of={person} label={label} /> : <Name of={label} />;
}

export function Avatar({ seats, seat }: Props): VNode {
  const { player, bot } = seats[seat] ?? {};
  const name = player ? playerLabel(player) : "";
  const initial = /[\p{L}\p{N}\p{Extended_Pictographic}]/u.exec(name)?.[0] ?? "?";
  return (
    <span class="avatar" data-seat={player || bot ? seat : "empty"} aria-hidden="true">
      {player ? initial.toUpperCase() : <Icon name={bot ? "bot" : "plus"} />}
    </span>
  );
}
