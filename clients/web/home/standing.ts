import type { ComponentChildren, VNode } from "preact";
import { Fragment, h } from "preact";
import * as m from "#messages/home";
import type { Game, GameSummary } from "../../sdk/index.ts";
import { isReserved } from "../../viewer/lists.ts";
import { isAway } from "../../viewer/vacation.ts";
import { dayOf, listOfNodes } from "../widgets/words.ts";

/** How a row shows a seated player's name, and that of a player who is known only by id. */
export interface Naming {
  seat(seat: number): VNode | string;
  /** Null while the name isn't known. */
  player(id: string): VNode | string | null;
}

/** What a list leaves out, because keeping it there would cost a write at every move. */
export type Progress = Pick<Game, "turn" | "seats">;

type Seats = GameSummary["seats"];

/** A seat that is saved for someone isn't open. */
export function vacanciesOf(seats: Seats): string {
  const invited = seats.filter(isReserved).length;
  const open = seats.filter(({ player, bot }) => !player && !bot).length - invited;
  const counts = { open, invited, seats: seats.length };
  if (open === 0) return invited > 0 ? m.rowSeatsInvited(counts) : "";
  return invited > 0 ? m.rowSeatsOpenAndInvited(counts) : m.rowSeatsOpen(counts);
}

/** A bot moves at once, so a game only ever waits for a person. */
function couldBeAwaited(seats: Seats, you: number | null): Seats {
  return seats.filter(({ seat, player, resigned }) => player && !resigned && seat !== you);
}

/** Whether the row can't tell by itself whom its game waits for, or whether they are away. */
export function needsProgress(game: GameSummary, you: number | null): boolean {
  if (game.status !== "playing" || game.yourTurn) return false;
  const awaited = couldBeAwaited(game.seats, you).length;
  return awaited > 1 || (awaited === 1 && game.vacations);
}

/** The players whom a waiting table names, but hasn't seated. */
export function unseatedIn({ status, seats }: GameSummary): string[] {
  return status === "waiting" ? seats.flatMap((seat) => seat.declined ?? seat.invited ?? []) : [];
}

const OUT = {
  resigned: m.rowYouResigned(),
  timeout: m.rowYouTimedOut(),
  forfeit: m.rowYouForfeit(),
};

/** What the player should know of their own seat. */
export function ownNews({ seats, status }: GameSummary, you: number | null): string | null {
  const own = seats.find(({ seat }) => seat === you);
  if (own?.resignReason) return OUT[own.resignReason];
  if (own?.invited) return m.rowYourSeatOffered();
  if (!own?.missedTurns || status !== "playing") return null;
  return m.rowYouMissedTurns({ count: own.missedTurns });
}

export function whoseTurn(
  { seats }: GameSummary,
  you: number | null,
  naming: Naming,
  progress?: Progress,
): ComponentChildren {
  const possible = couldBeAwaited(seats, you);
  const awaited =
    possible.length === 1
      ? possible[0]
      : possible.find(({ seat }) => seat === progress?.turn?.seat);
  if (!awaited) return you === null ? m.rowUnderWay() : m.rowOthersTurn();
  const until = progress?.seats[awaited.seat]?.awayUntil;
  const name = naming.seat(awaited.seat);
  return isAway(until)
    ? m.rowWaitingForVacationer({ name, day: dayOf(until) })
    : m.rowWaitingForMove({ name });
}

/** For those at a table that hasn't filled. */
export function whoIsMissing({ seats }: GameSummary, naming: Naming): ComponentChildren {
  const news = seats.flatMap(({ declined }): ComponentChildren[] => {
    if (!declined) return [];
    const name = naming.player(declined);
    return [name ? m.rowDeclined({ name }) : m.rowSomeoneDeclined()];
  });
  const invited = seats.flatMap(({ invited }) => (invited ? [naming.player(invited)] : []));
  const known = invited.filter((name) => name !== null);
  if (known.length < invited.length) news.push(m.rowWaitingForUnnamed({ count: invited.length }));
  else if (known.length > 0)
    news.push(m.rowWaitingForInvited({ names: h(Fragment, null, listOfNodes(known)) }));
  if (seats.some((seat) => !seat.player && !seat.bot && !isReserved(seat)))
    news.push(vacanciesOf(seats));
  return news.flatMap((item, index) => (index > 0 ? [" · ", item] : [item]));
}
