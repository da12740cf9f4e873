import type { GameState } from "../../engine/index.ts";
import type { Snapshot } from "../features/games/log/commit.ts";
import { commits, gameIdOf, isCommit } from "../features/games/log/commit.ts";
import type { Details } from "../features/games/log/details.ts";
import { gameDetails } from "../features/games/log/details.ts";
import { gameLog } from "../features/games/log/game-log.ts";
import { mapPlayersInState, nameless } from "../features/games/log/map-players.ts";
import { snapshotAttributes } from "../features/games/log/snapshot.ts";
import type { Services } from "../platform/contract/services.ts";
import { parseData } from "../platform/items/item-kind.ts";
import { modifyItem } from "../platform/items/modify.ts";
import type { Attributes, Item } from "../platform/table/table.ts";
import { TableUnavailable } from "../platform/table/table.ts";
import { sightings } from "./2-collect-names.ts";
import { RETIRED_KINDS } from "./retired.ts";

/** Formats 1 and 2 of a snapshot hold names, and lack fields that only the log can give. */
async function upgradedState(services: Services, item: Item, old: GameState): Promise<GameState> {
  try {
    return await gameLog(services).stateAt(gameIdOf(item), old.version);
  } catch (error) {
    if (error instanceof TableUnavailable) throw error;
    // An earlier commit is damaged, so this snapshot is all that the game can open from.
    const hand = old.hand && { ...old.hand, since: old.version };
    return mapPlayersInState({ ...old, hand, rulesVersion: 1 }, nameless);
  }
}

/** One that can't be read is dropped. */
async function upgradedSnapshot(services: Services, item: Item): Promise<Attributes> {
  try {
    const old: Snapshot = JSON.parse(String(item.snapshot));
    return snapshotAttributes({ ...old, state: await upgradedState(services, item, old.state) });
  } catch (error) {
    if (error instanceof TableUnavailable) throw error;
    return {};
  }
}

/** The one change that is ever made to a stored commit. */
async function withoutNames(services: Services, item: Item | null): Promise<Item | null> {
  if (item?.format !== 1) return null;
  const { snapshot: _, snapshotFormat: __, renamed: ___, ...kept } = item;
  return {
    ...kept,
    ...commits.item(item, commits.read(item)),
    ...("snapshot" in item && (await upgradedSnapshot(services, item))),
  };
}

/** Details held a copy of each changed name, and counted the rewrites of the log. */
function withoutCopies(item: Item | null): Item | null {
  if (!item) return null;
  const { players, rewrites, ...details } = parseData<
    Details & { players?: unknown; rewrites?: unknown }
  >(item);
  return players || rewrites ? { ...item, ...gameDetails.item(item, details) } : null;
}

export async function dropNames(services: Services, item: Item): Promise<void> {
  const options = { read: item, durable: false };
  if (isCommit(item))
    await modifyItem(services, item, (current) => withoutNames(services, current), options);
  else if (gameDetails.match(item)) await modifyItem(services, item, withoutCopies, options);
  else if ([sightings, ...RETIRED_KINDS].some(({ match }) => match(item)))
    await services.table.delete(item, { durable: false });
}
