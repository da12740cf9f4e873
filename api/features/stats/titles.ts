import { itemKind } from "../../platform/items/item-kind.ts";
import { queryAll } from "../../platform/table/pages.ts";
import type { Table } from "../../platform/table/table.ts";

/** One for each tournament that a player has won. */
export const titles = itemKind<null>()({ name: "title", pk: "titles#{player}", sk: "{id}" });

const FIRST_PAGE = 100;

export async function countTitles(table: Table, player: string): Promise<number> {
  let count = 0;
  for await (const _ of queryAll(table, { pk: titles.key({ player, id: "" }).pk }, FIRST_PAGE))
    count++;
  return count;
}
