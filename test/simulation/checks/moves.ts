import assert from "node:assert/strict";
import { redact } from "../../../engine/index.ts";
import { type Client, successes } from "../client.ts";
import type { LoggedGame } from "./logs.ts";
import { tenureOf } from "./tenures.ts";

/** The first `seq` of each commit that begins with a move which this seat made itself. */
function movesBy(seat: number | null, { commits }: LoggedGame): number[] {
  return commits.flatMap(({ events: [first, second] }) => {
    const move = first.type === "pileReshuffled" ? second : first;
    const isMove = move.type === "cardsPlayed" || move.type === "cardsDrawn";
    return isMove && move.seat === seat && !move.forced ? first.seq : [];
  });
}

/** Each acknowledged move is in its log once, as it was answered, and no refused move is. */
export function checkMoves(client: Client, game: LoggedGame, inherited = 0): void {
  const { seat, from, until } = tenureOf(game, client.id);
  const unclaimed = new Set(
    movesBy(seat, game).filter((seq) => seq > Math.max(inherited, from) && seq < until),
  );
  let doubts = 0;
  for (const intent of client.intents) {
    const [, action] = intent.path.split(`/v1/games/${game.id}/`);
    if (action !== "moves" && action !== "resign") continue;
    const [first, ...copies] = successes(intent);
    if (!first) {
      if (action === "moves" && intent.inDoubt) doubts++;
      continue;
    }
    const { events } = first.body;
    const where = `${game.id} at event ${events[0].seq}`;
    const logged = game.events.slice(events[0].seq - 1, events.at(-1).seq);
    const seen = JSON.stringify(logged.map((event) => redact(event, seat)));
    assert(JSON.stringify(events) === seen, `An acknowledged move is not in the log of ${where}.`);
    assert(
      copies.every(({ body }) => JSON.stringify(body.events) === seen),
      `One request was applied twice in ${where}.`,
    );
    if (action === "moves") {
      assert(unclaimed.delete(events[0].seq), `Two acknowledged moves are one in ${where}.`);
    }
  }
  assert(
    unclaimed.size <= doubts,
    `A move was refused or doubled, and is in the log of ${game.id} at event ${[...unclaimed]}.`,
  );
}

/** Each request for a game made one game, however often it was sent. */
export function checkCreations(clients: readonly Client[], games: readonly LoggedGame[]): void {
  const isOrdered = ({ commits: [{ rematchOf, options }] }: LoggedGame) =>
    !rematchOf && !options?.tournament && !options?.quick;
  const unclaimed = new Set(games.filter(isOrdered).map(({ id }) => id));
  let doubts = 0;
  for (const intent of clients.flatMap(({ intents }) => intents)) {
    if (intent.path !== "/v1/games") continue;
    const [id, ...others] = new Set(successes(intent).map(({ body }) => body.id));
    assert(others.length === 0, "One request made two games.");
    if (id) assert(unclaimed.delete(id), `The game ${id} was lost.`);
    else if (intent.inDoubt) doubts++;
  }
  assert(unclaimed.size <= doubts, `Nobody asked for the game ${[...unclaimed]}.`);
}
