import type { Services } from "../platform/contract/services.ts";
import type { Item } from "../platform/table/table.ts";
import { deriveGame } from "./1-derive-games.ts";
import { collectNames } from "./2-collect-names.ts";
import { saveFormerNames } from "./3-save-former-names.ts";
import { dropNames } from "./4-drop-names.ts";
import { markShardOf } from "./5-mark-shards.ts";
import { dropUnusablePasskeys } from "./6-drop-unusable-passkeys.ts";

/** One pass over the table. */
export interface Migration {
  /** What it does, for whoever watches it. */
  readonly task: string;
  /** How many items it may visit at the same time. */
  readonly atOnce: number;
  /**
   * Called for every item. It must be idempotent, and leave today's data as it is: an item whose visit was cut
   * short is visited again, and so is the whole table after an import of an older export.
   */
  visit(services: Services, item: Item): Promise<unknown>;
}

/** A migration's number is its place here, from 1. The table records how many are done, so only add to the end. */
export const MIGRATIONS: readonly Migration[] = [
  // Games of one player would contend for their figures.
  { task: "rebuilding lists and figures", atOnce: 1, visit: deriveGame },
  { task: "collecting names", atOnce: 8, visit: collectNames },
  { task: "saving former names", atOnce: 8, visit: saveFormerNames },
  { task: "removing names from games", atOnce: 8, visit: dropNames },
  { task: "finding jobs that no sweep reads", atOnce: 8, visit: markShardOf },
  { task: "checking passkeys", atOnce: 8, visit: dropUnusablePasskeys },
];
