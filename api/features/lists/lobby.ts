import type { Services } from "../../platform/contract/services.ts";
import type { Page, PageQuery } from "../../platform/http/paging.ts";
import { filteredPage } from "../../platform/http/paging.ts";
import { parseData } from "../../platform/items/item-kind.ts";
import type { Item } from "../../platform/table/table.ts";
import { blockedBy } from "../blocks/blocks.ts";
import { LOBBY } from "./rows.ts";
import type { Sketch } from "./stored-summary.ts";
import { playersListed } from "./stored-summary.ts";

const MOST_SEARCHED = 300;

/** A page of the lobby, without the tables of those whom the reader has blocked. */
export async function pageOfLobby(
  services: Services,
  reader: string | null,
  query: PageQuery,
): Promise<Page<Item>> {
  const hidden = reader === null ? new Set() : await blockedBy(services, reader);
  const isShown = (row: Item): boolean =>
    hidden.size === 0 || !playersListed(parseData<Sketch>(row)).some((id) => hidden.has(id));
  return filteredPage(services.table, LOBBY, query, MOST_SEARCHED, isShown);
}
