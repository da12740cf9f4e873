import assert from "node:assert/strict";
import { isMigrated, RECORD_KEY, recordIn } from "../../../api/migrations/record.ts";
import { migrate } from "../../../api/migrations/run.ts";
import { DAY, MINUTE, SECOND } from "../../../api/platform/time.ts";
import { readGames } from "../checks/logs.ts";
import { Client } from "../client.ts";
import type { Club } from "../club.ts";
import { runCommand } from "../hosting/operator.ts";
import type { World } from "../world/world.ts";
import { play, post } from "./play.ts";
import { RELEASES, type Release } from "./releases.ts";

export interface Upgrade extends Release {
  /** When today's code first met the table. */
  readonly foundAt: number;
}

/**
 * Fills the table as a release left it, with jobs still to run. A stack is updated while it runs, and migrates
 * during play. A Node server may have been off for days, and migrates before it answers, in as many starts as it takes.
 */
export async function restoreRelease(world: World, onAws: boolean): Promise<Upgrade> {
  const { injector, database, uptime } = world;
  const { clock, rng } = injector;
  const release = rng.pick(RELEASES);
  const { items, stoppedAt, keptHeartbeat } = release;
  for (const item of items) database.store.write(item, {}, () => item);
  world.dueShards = 16;
  clock.skipTo(stoppedAt + rng.below(onAws ? SECOND : rng.pick([MINUTE, 10 * DAY])));
  const foundAt = clock.now;
  if (!onAws) {
    injector.enabled = true;
    await runCommand(world, (services) => migrate(services, () => {}));
    injector.enabled = false;
  }
  if (keptHeartbeat) uptime.outages.push({ from: stoppedAt, to: clock.now });
  return { ...release, foundAt };
}

/** The release's players come back, with their tokens. */
export function welcomeBack(club: Club, upgrade: Upgrade): void {
  const { injector, database } = club.world;
  const { names, seen, version } = upgrade;
  club.upgrade = upgrade;
  for (const [key, name] of Object.entries(names)) {
    const player = new Client(club.world, club.hosting);
    player.token = seen.tokens[key];
    player.id = player.token.split("_")[1];
    player.names.push(name);
    player.awayUntil = Date.parse(seen.views[`${key} /v1/me/vacation`]?.until) || null;
    club.players.push(player);
  }
  for (const { id, events } of readGames(database.store)) club.inherited.set(id, events.length);
  club.checks.push(() => {
    assert(isMigrated(recordIn(database.store.get(RECORD_KEY))), "The migrations never ended.");
    injector.count(`upgrades from ${version}`);
  });
}

async function repeatKeyedRequest({ world, players, upgrade }: Club): Promise<void> {
  const senderOf = ({ token }) => players.find((player) => player.token === token);
  const request = world.injector.rng.pick(upgrade.seen.keyedRequests.filter(senderOf));
  const { status, body, text } = await senderOf(request).repeat(
    request.path,
    request.body,
    request.key,
  );
  const identity = (answer) => (answer.game ?? answer).version ?? answer.id;
  assert(
    status >= 400 ? status < 404 : identity(body) === identity(request.answer),
    `A request to the release was not recognized when it was repeated: ${text}`,
  );
}

/** Goes on with one of the release's games. Most that have a clock are then given up. */
export async function playOn(club: Club): Promise<void> {
  const { rng } = club.world.injector;
  const { open, timed, seen } = club.upgrade;
  const [ada, , cy] = club.players;
  const chosen = rng.pick(open);
  const id = seen.games[chosen];
  club.tables.push({ id, host: ada });
  await repeatKeyedRequest(club);
  if (chosen === "invited") await post(club, cy, id, "join");
  await play(club, id, club.players, 6);
  for (const name of new Set([chosen, ...timed]))
    if (rng.happens(0.8)) await post(club, ada, seen.games[name], "resign");
}
