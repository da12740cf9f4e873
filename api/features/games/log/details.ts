import * as z from "zod";
import { lazySchema } from "../../../platform/http/schema.ts";
import { itemKind } from "../../../platform/items/item-kind.ts";
import type { Table } from "../../../platform/table/table.ts";
import type { Game } from "./commit.ts";
import { sideItem } from "./commit.ts";

/**
 * What may change about a game without changing its course, and so is no event. The code that needs
 * such a field adds it by declaration merging.
 */
export interface Details {
  /** Rises with each change, which tells clients to show the game anew. */
  readonly revision: number;
}

export const NO_DETAILS: Details = { revision: 0 };

export const gameDetails = itemKind<Details>()({
  name: "details",
  pk: "game#{game}",
  sk: "details",
  backup: { schema: lazySchema(() => z.object({ revision: z.int() })) },
});

export function detailsOf(game: Pick<Game, "sideItems">): Details {
  const item = sideItem(game, gameDetails);
  return item ? gameDetails.read(item) : NO_DETAILS;
}

export async function loadDetails(table: Table, game: string): Promise<Details> {
  const item = await table.get(gameDetails.key({ game }));
  return item ? gameDetails.read(item) : NO_DETAILS;
}
