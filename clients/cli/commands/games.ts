import type { GameSummary } from "../../sdk/index.ts";
import { seatName } from "../../text/names.ts";
import { whyCancelled } from "../../viewer/cancellation.ts";
import { type Names, withInvitees } from "../../viewer/invitees.ts";
import { byUrgency, isReserved, vacanciesOf } from "../../viewer/lists.ts";
import { termsOf } from "../../viewer/terms.ts";
import { connection, requireLogin } from "../account/connection.ts";
import type { Arguments } from "../arguments.ts";
import { inviteeNames } from "../play/invitees.ts";
import { print, printJson } from "../terminal/output.ts";
import { columns, type Part, styled, timeLeft } from "../terminal/text.ts";

const NONE = {
  active: 'You have no games going. "matchem play --online" starts one.',
  turn: "No game is waiting on you.",
  invited: "You have no invitations.",
  finished: "You have no finished games.",
  cancelled: "You have no cancelled games.",
  organized: "You organize no games.",
  lobby: "No public game has an open seat.",
};

export async function games(given: Arguments): Promise<number> {
  const filter =
    given.choice("filter", [
      "active",
      "turn",
      "invited",
      "finished",
      "cancelled",
      "organized",
      "lobby",
    ]) ?? "active";
  const connected = await connection(given);
  const order = filter === "invited" ? "known" : undefined;
  const list =
    filter === "lobby"
      ? connected.client.openGames()
      : requireLogin(connected).myGames({ filter, order });
  const summaries: GameSummary[] = [];
  for await (const summary of list) summaries.push(summary);

  if (given.has("json")) printJson(summaries);
  else if (summaries.length === 0) print(NONE[filter]);
  else {
    const { client, signedIn } = connected;
    const awaited = summaries.flatMap(({ status, seats }) => (status === "waiting" ? seats : []));
    const names = await inviteeNames(client, filter === "lobby" ? [] : awaited);
    // A list doesn't say which seat is yours, which matters only where one has resigned.
    const resignations = summaries.some(({ seats }) => seats.some(({ resigned }) => resigned));
    const playerId = signedIn && resignations ? (await client.getMe()).id : null;
    const showsTerms = filter === "lobby" || filter === "invited";
    const named = summaries.some(({ name }) => name);
    const rows = summaries
      .toSorted(byUrgency)
      .map((game) => [
        game.id,
        ...(named ? [styled("bold", game.name ?? "")] : []),
        standing(game, playerId),
        seating(game, names),
        showsTerms ? terms(game) : "",
      ]);
    for (const row of columns(rows)) print(...row);
  }
  return 0;
}

function standing(game: GameSummary, playerId: string | null): Part {
  const { status, yourTurn, deadline, winner, seats, rematchOf } = game;
  if (yourTurn) return styled("green", `your turn${deadline ? `, ${timeLeft(deadline)}` : ""}`);
  if (game.stranger) return styled("yellow", "waiting, from a stranger");
  if (status === "waiting") return rematchOf ? "rematch, waiting" : status;
  if (status === "cancelled")
    return `cancelled: ${whyCancelled(game) ?? `${seatName(seats, 0)} called it off.`}`;
  const resigned = seats.some((seat) => seat.resigned && seat.player?.id === playerId);
  const outcome = winner === null ? status : `won by ${seatName(seats, winner)}`;
  return resigned ? `you resigned, ${outcome}` : outcome;
}

function seating({ seats, status }: GameSummary, names: Names): string {
  const dealt = status === "playing" || status === "finished";
  const named = withInvitees(seats, names);
  return named
    .map((occupant) => {
      const note = dealt
        ? ` (${occupant.chips})`
        : isReserved(occupant) && "invitee" in occupant
          ? " (invited)"
          : "";
      return seatName(named, occupant.seat) + note;
    })
    .join(", ");
}

function terms(game: GameSummary): string {
  return [vacanciesOf(game.seats), ...termsOf({ ...game, visibility: "private" })].join("; ");
}
