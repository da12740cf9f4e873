import assert from "node:assert/strict";
import { DAY, SECOND } from "../../../api/platform/time.ts";
import type { Client } from "../client.ts";
import type { Club } from "../club.ts";
import { holdFeed } from "./held-feed.ts";
import { changeSeat } from "./organize.ts";
import { play, post, TO_THE_END } from "./play.ts";
import { rematch } from "./rematch.ts";

function newGame(club: Club, host: Client, players: readonly Client[], whole: boolean): object {
  const { rng } = club.world.injector;
  const invites = rng.happens(0.5);
  const bots = rng.happens(0.25) ? [rng.pick(["easy", "normal"])] : [];
  const vacations = club.does("vacation") && rng.happens(0.9);
  const table = {
    players: players.length + bots.length,
    bots,
    invite: invites ? players.filter((player) => player !== host).map(({ id }) => id) : [],
    visibility: invites ? "private" : "public",
    ...(host === club.organizer && { organize: true }),
    ...(club.does("talk") && { talk: true }),
    ...(vacations && { vacations }),
  };
  if (whole) return { ...table, rated: bots.length === 0 && rng.happens(0.25) };
  const long = club.does("longGames");
  const days = (rng.between(1, 2) * DAY) / SECOND;
  // These rated games have the default rules, so it is its clock that ends it.
  if (bots.length === 0 && rng.happens(0.25))
    return { ...table, rated: true, turnTimeoutSeconds: vacations ? days : 5, onTimeout: "resign" };
  return {
    ...table,
    rules: long
      ? { handsToWin: rng.between(1, 3), handSize: rng.between(2, 5), handTurnLimit: 20 }
      : { handsToWin: rng.pick([1, 1, 1, 2]), handSize: rng.between(1, 3), handTurnLimit: 10 },
    turnTimeoutSeconds: vacations ? days : rng.pick([5, 12, days, null]),
    onTimeout: rng.pick(["autoplay", "resign"]),
  };
}

/** One game, from its creation to its rematch. A whole one has the default rules and clock, and is played out. */
export async function holdTable(
  club: Club,
  host: Client,
  players: readonly Client[],
  whole = false,
) {
  const { rng, clock } = club.world.injector;
  const created = await host.ask("POST", "/v1/games", newGame(club, host, players, whole), true);
  if (created.status !== 201) {
    assert(club.does("deletion") || club.does("ban"), `A game was refused: ${created.text}`);
    return;
  }
  const { id } = created.body;
  club.tables.push({ id, host });
  if (club.followers.length > 0 && rng.happens(0.5)) rng.pick(club.followers).follow(id);

  const sitDown = async (player: Client) => {
    await clock.sleep(rng.below(100));
    const joins = player !== host && (whole || rng.happens(0.97));
    if (joins) await post(club, player, id, "join");
    if (!whole && rng.happens(joins || player === host ? club.plan.habits.leave : 0.5))
      await post(club, player, id, "leave");
  };
  const reseats = host === club.organizer && rng.happens(0.3);
  await Promise.all([...players.map(sitDown), reseats && changeSeat(club, id, players.length)]);
  const movers = club.does("substitute") ? new Set([...players, ...club.players]) : players;
  const [game] = await Promise.all([
    play(club, id, [...movers], whole ? TO_THE_END : undefined),
    club.does("heldFeed") && holdFeed(club, id, rng.pick([host, ...players])),
  ]);
  if (game && club.does("rematch")) await rematch(club, game, players);
}
