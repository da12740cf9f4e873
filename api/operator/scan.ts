import { scanAll } from "../platform/table/pages.ts";
import type { Item, Table } from "../platform/table/table.ts";
import { UnreadableItem } from "../platform/table/table.ts";
import type { Progress } from "./report.ts";

/** Shows `visit` every item. One that can't be read is passed over, since `check` reports those. */
export async function scanItems(
  table: Table,
  progress: Progress,
  visit: (item: Item) => void,
): Promise<void> {
  let items = 0;
  for await (const item of scanAll(table)) {
    progress("Reading items", ++items);
    try {
      visit(item);
    } catch (error) {
      if (!(error instanceof UnreadableItem)) throw error;
    }
  }
}
