import type { NamedPlayer, NamedSeat } from "../../engine/index.ts";

/** A game gives only the id of an invited player, so a client looks the name up. */
export interface ReservedSeat extends NamedSeat {
  readonly player: (NamedPlayer & { readonly program?: boolean | undefined }) | null;
  readonly invited?: string | null;
  readonly invitee?: { readonly name: string } | null;
}

export type Names = ReadonlyMap<string, string>;

export function withInvitees<Seat extends ReservedSeat>(
  seats: readonly Seat[],
  names: Names,
): Seat[] {
  return seats.map((seat) => {
    const name = seat.invited && !seat.player && names.get(seat.invited);
    return name ? { ...seat, invitee: { name } } : seat;
  });
}

/** Treats invited players as seated, so that equal names among them are told apart too. */
export function asSeated(seats: readonly ReservedSeat[]): NamedSeat[] {
  return seats.map(({ player, invitee, bot }) => ({ player: player ?? invitee ?? null, bot }));
}

interface Table {
  readonly organizer?: { readonly id: string } | null;
  readonly seats: readonly {
    readonly player: { readonly id: string } | null;
    readonly invited: string | null;
  }[];
}

/** The ids of those who sit at a table, are invited to it or organize it. */
export function peopleAt({ organizer, seats }: Table): string[] {
  const ids = [organizer?.id, ...seats.flatMap(({ player, invited }) => [player?.id, invited])];
  return ids.flatMap((id) => id ?? []);
}
