import {
  DEFAULT_EVENTS,
  TOURNAMENT_EVENTS,
} from "../../../../api/features/notifications/webhook.ts";
import { DAY, iso, SECOND } from "../../../../api/platform/time.ts";
import { checkTournament } from "../../checks/guests/tournament.ts";
import type { Client } from "../../client.ts";
import type { Club } from "../../club.ts";
import { deleteAccount } from "../deletion.ts";
import { newGuests, SECRET, SHORT_RULES, together } from "./people.ts";

const ENTRANTS = { roundRobin: [2, 3, 3], knockout: [2, 3, 4, 5], groups: [4] };

/** After this many, the entrants leave the rest to the clocks. */
const MOST_LOOKS = 8;

function newTournament(club: Club, format: string): object {
  const { rng, clock } = club.world.injector;
  return {
    name: "Spring cup",
    format,
    visibility: rng.pick(["public", "private"]),
    ...(format === "groups" && { groupSize: 3, advance: 1 }),
    ...(rng.happens(0.2) && { startsAt: iso(clock.now + 20 * SECOND) }),
    game: {
      ...(rng.happens(0.2) ? { rated: true } : { rules: SHORT_RULES }),
      turnTimeoutSeconds: rng.pick([12, DAY / SECOND]),
      onTimeout: "resign",
    },
  };
}

async function listen(guest: Client): Promise<void> {
  const events = [...DEFAULT_EVENTS, ...TOURNAMENT_EVENTS];
  const webhook = {
    url: `https://${guest.id}.example/hook`,
    events,
    secret: SECRET,
    delaySeconds: 0,
  };
  guest.hasWebhook = (await guest.ask("POST", "/v1/webhooks", webhook, true)).status === 201;
}

/** Whoever has the turn moves, and one resigns if that hasn't ended it. A turn of someone absent is left to the clock. */
async function playBriefly(club: Club, id: string, present: readonly Client[]): Promise<void> {
  const { rng } = club.world.injector;
  const path = `/v1/games/${id}`;
  for (const player of present) {
    const [move] = (await player.ask("GET", path)).body.you?.legalMoves ?? [];
    if (move && (await player.ask("POST", `${path}/moves`, move, true)).body.game?.turn === null)
      return;
  }
  if (present.length === 2) await rng.pick(present).ask("POST", `${path}/resign`, {}, true);
}

/** Plays each game as the tournament shows it. */
async function playRounds(club: Club, path: string, present: readonly Client[]): Promise<void> {
  const { rng, clock } = club.world.injector;
  const played = new Set<string>();
  for (let look = 0; look < MOST_LOOKS; look++) {
    const { status, pairings = [] } = (await rng.pick(present).ask("GET", path)).body;
    if (status === "finished" || status === "cancelled") return;
    const begun = pairings.filter(({ gameId }) => gameId && !played.has(gameId));
    await Promise.all(
      begun.map(({ gameId, players }) => {
        played.add(gameId);
        return playBriefly(
          club,
          gameId,
          present.filter(({ id }) => players.includes(id)),
        );
      }),
    );
    await clock.sleep(begun.length > 0 ? 500 : 6 * SECOND);
  }
}

/** Something goes wrong, before the start or in the midst of play. */
async function upset(club: Club, path: string, organizer: Client, entrant: Client): Promise<void> {
  const { rng, clock } = club.world.injector;
  await clock.sleep(rng.below(rng.pick([300, 2 * SECOND])));
  async function callGameOff() {
    const { pairings = [] } = (await organizer.ask("GET", path)).body;
    const id = pairings.findLast(({ gameId }) => gameId)?.gameId;
    if (id) await organizer.ask("POST", `/v1/games/${id}/cancel`, {}, true);
  }
  await rng.pick([
    () => entrant.ask("POST", `${path}/leave`, {}, true),
    () => organizer.ask("DELETE", `${path}/entrants/${entrant.id}`),
    () => organizer.ask("POST", `${path}/cancel`, {}, true),
    () => deleteAccount(club, entrant),
    callGameOff,
  ])();
}

/** Guests enter a tournament of any format. One may never show up, and one may drop out. */
export async function holdTournament(club: Club): Promise<void> {
  const { rng, clock } = club.world.injector;
  const format = rng.pick(Object.keys(ENTRANTS));
  const size = rng.pick(ENTRANTS[format]);
  const guests = await newGuests(club, "Lark", Math.min(5, size + rng.below(2)));
  const [organizer, entrants] = [guests[0], guests.slice(-size)];
  if (rng.happens(0.4)) {
    await listen(rng.pick(guests));
    // Clocks differ, and a webhook isn't told of what seems older than itself.
    await clock.sleep(500);
  }
  const absent = rng.happens(0.4) ? rng.pick(entrants) : null;
  club.checks.push((games) => checkTournament(club, guests, absent, games));

  const created = await organizer.ask("POST", "/v1/tournaments", newTournament(club, format), true);
  if (created.status !== 201) return;
  const { id, inviteCode, startsAt } = created.body;
  const path = `/v1/tournaments/${id}`;
  const entry = inviteCode ? { inviteCode } : {};
  await together(
    club,
    entrants.map((it) => () => it.ask("POST", `${path}/join`, entry, true)),
  );
  async function run(): Promise<void> {
    if (startsAt) await clock.sleep(Math.max(0, Date.parse(startsAt) - clock.now));
    else await organizer.ask("POST", `${path}/start`, {}, rng.happens(0.5));
    await playRounds(
      club,
      path,
      entrants.filter((entrant) => entrant !== absent),
    );
  }
  await Promise.all([run(), rng.happens(0.6) && upset(club, path, organizer, rng.pick(entrants))]);
}
