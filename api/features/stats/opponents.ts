import type { Services } from "../../platform/contract/services.ts";
import { paramsOf } from "../../platform/items/item-kind.ts";
import { opponentList, scores } from "./items.ts";

const MOST_RECENT = 2000;

/** The ids of a player's most recent opponents. */
export async function opponentsOf(services: Services, playerId: string): Promise<string[]> {
  const found = await services.table.query({ ...opponentList(playerId), limit: MOST_RECENT });
  return found.map((item) => paramsOf(scores, item).opponent);
}
