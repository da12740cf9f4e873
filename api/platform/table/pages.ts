import { INDEXES, KEY } from "./definition.ts";
import type { Item, Query, Table } from "./table.ts";
import { keyOf } from "./table.ts";

export const QUERY_PAGE = 500;

/** Every item that a query finds, read a page at a time. Give `firstPage` where few are expected. */
export async function* queryAll(
  table: Table,
  query: Omit<Query, "limit">,
  firstPage = QUERY_PAGE,
): AsyncGenerator<Item, void> {
  const sortKey = (query.index ? INDEXES[query.index] : KEY).sk;
  let last: Item | undefined;
  for (let limit = firstPage; ; limit = QUERY_PAGE) {
    // Bounds are inclusive, so a later page starts with the item that the one before ended on.
    const bound = last && { [query.descending ? "to" : "from"]: last[sortKey] };
    const items = await table.query({ limit, ...query, ...bound });
    for (const item of items) if (!last || item[sortKey] !== last[sortKey]) yield item;
    if (items.length < limit) return;
    last = items.at(-1);
  }
}

/** Every item of the table. Only an operator's command may read so much. */
export async function* scanAll(table: Table): AsyncGenerator<Item, void> {
  let page = await table.scan(null, QUERY_PAGE);
  for (let last = page.at(-1); last; last = page.at(-1)) {
    yield* page;
    page = await table.scan(keyOf(last), QUERY_PAGE);
  }
}
