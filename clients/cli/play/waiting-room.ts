import type { Game, GameEvent, MatchemClient } from "../../sdk/index.ts";
import { seatName } from "../../text/names.ts";
import { withInvitees } from "../../viewer/invitees.ts";
import { isReserved, vacanciesOf } from "../../viewer/lists.ts";
import { extend } from "../../viewer/timeline.ts";
import { inviteeNames } from "./invitees.ts";

const PAGE = 1000;

/**
 * Who has just declined, and who is still awaited. Only the events say who had a seat that is now
 * open.
 */
export async function waitingRoom(
  client: MatchemClient,
  game: Game,
  news: readonly GameEvent[],
  watchCode: string | undefined,
): Promise<string[]> {
  if (game.status !== "waiting") return [];
  const freed = news.filter((event) => event.type === "playerLeft");
  const log =
    freed.length > 0 ? (await client.listEvents(game.id, { limit: PAGE, watchCode })).events : [];
  const timeline = extend([], log, null);
  const declined = freed.flatMap(({ seq, seat }) => {
    const seats = timeline[seq - 2]?.state.seats ?? [];
    return seats[seat] && isReserved(seats[seat]) ? { seats, seat } : [];
  });
  const names = await inviteeNames(client, [
    ...game.seats,
    ...declined.flatMap(({ seats }) => seats),
  ]);
  const seats = withInvitees(game.seats, names);
  const awaited = seats
    .filter((seat) => "invitee" in seat)
    .map(({ seat }) => seatName(seats, seat));
  return [
    ...declined.map(
      ({ seats, seat }) => `Declined: ${seatName(withInvitees(seats, names), seat)}.`,
    ),
    `Waiting for players: ${vacanciesOf(seats)}${awaited.length > 0 ? ` (${awaited.join(", ")})` : ""}.`,
  ];
}
