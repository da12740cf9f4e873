import type { GameEvent, Player } from "../../engine/index.ts";
import type { Commit } from "../features/games/log/commit.ts";
import { commitKey, commits, gameIdOf, isCommit } from "../features/games/log/commit.ts";
import { gameDetails } from "../features/games/log/details.ts";
import type { Step } from "../features/games/log/history.ts";
import { nextStep } from "../features/games/log/history.ts";
import type { FormerName } from "../features/players/account.ts";
import type { Services } from "../platform/contract/services.ts";
import { itemKind, parseData } from "../platform/items/item-kind.ts";
import { asJob } from "../platform/jobs/due.ts";
import { queryAll } from "../platform/table/pages.ts";
import type { Item } from "../platform/table/table.ts";
import { DAY } from "../platform/time.ts";

/** A name under which a player was shown at some time. The fourth migration deletes it, or else its own job. */
export const sightings = itemKind<FormerName>()({
  name: "sighting",
  pk: "player#{player}",
  sk: "sighting#{at}#{id}",
  patterns: { at: "[\\dTZ:.-]+" },
});

/** Commits of format 1 hold names, which `commits.read` leaves out. */
function storedEvents(item: Item): readonly GameEvent[] {
  // It throws for a damaged commit.
  commits.read(item);
  return parseData<Commit>(item).events;
}

/** The players of a game that is over, under the names that it showed. */
async function playersAtEnd({ table }: Services, game: string): Promise<Player[]> {
  let step: Step | undefined;
  // The seats are settled once the game has begun, so its first few commits are enough.
  for await (const item of queryAll(table, { pk: commitKey(game, 1).pk }, 8)) {
    if (!isCommit(item) || (step && step.after.status !== "waiting")) break;
    step = nextStep(game, step, { ...commits.read(item), events: storedEvents(item) });
  }
  const state = step?.after;
  // The details held a copy of each name that had changed since its player sat down.
  const details = await table.get(gameDetails.key({ game }));
  const { players = {} } = details ? parseData<{ players?: Record<string, Player> }>(details) : {};
  const atTable = [...(state?.seats ?? []).map(({ player }) => player), state?.settings.organizer];
  return atTable.flatMap((player) => (player ? (players[player.id] ?? player) : []));
}

async function playersShownAt(
  services: Services,
  game: string,
  event: GameEvent,
): Promise<Player[]> {
  if (event.type === "playerJoined") return [event.player];
  if (event.type === "gameCreated") return event.organizer ? [event.organizer] : [];
  return event.type === "gameFinished" || event.type === "gameCancelled"
    ? playersAtEnd(services, game)
    : [];
}

/** Names are now looked up by the time of an event or of a game's end, so this notes what each of those showed. */
export async function collectNames(services: Services, item: Item): Promise<void> {
  if (!isCommit(item) || item.format !== 1) return;
  const game = gameIdOf(item);
  for (const event of storedEvents(item)) {
    for (const { id, name, program, deleted } of await playersShownAt(services, game, event)) {
      // A commit in today's format has an empty name, which says nothing.
      if (deleted || !name) continue;
      const key = sightings.key({ player: id, at: event.at, id: game });
      const sighting = sightings.item(key, { name, program, until: event.at });
      await services.table.put(asJob(services, sighting, services.now() + DAY), { durable: false });
    }
  }
}
