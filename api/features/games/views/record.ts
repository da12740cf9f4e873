import type { GameEvent } from "../../../../engine/index.ts";
import type { Services } from "../../../platform/contract/services.ts";
import { StreamedList } from "../../../platform/http/streamed-list.ts";
import { loadRoster } from "../../players/roster.ts";
import type { Game } from "../log/commit.ts";
import { EVENTS_A_PAGE, gameLog } from "../log/game-log.ts";
import { playersIn, withNames } from "./present.ts";

async function named({ table }: Services, events: readonly GameEvent[]): Promise<GameEvent[]> {
  const roster = await loadRoster(table, playersIn(events));
  return events.map((event) => withNames(event, roster));
}

/** Every event, with nothing hidden. A long log is read a page at a time, as its answer is sent. */
export async function recordEvents(
  services: Services,
  game: Game,
): Promise<GameEvent[] | StreamedList<GameEvent>> {
  const log = gameLog(services);
  // The first page is read before the answer begins, while the request can still be refused.
  const first = await named(services, await log.events(game, 0, EVENTS_A_PAGE));
  if (game.state.version <= EVENTS_A_PAGE) return first;
  async function* pages(): AsyncGenerator<GameEvent[], void> {
    // Emptied, so that the page is not held until the last is sent.
    yield first.splice(0);
    for await (const page of log.pages(game, EVENTS_A_PAGE)) yield await named(services, page);
  }
  return new StreamedList(pages());
}
