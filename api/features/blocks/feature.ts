import type { Feature } from "../../feature.ts";
import { PLAYERS_TAG } from "../players/feature.ts";
import { blockLists } from "./blocks.ts";
import { blockOperations } from "./routes.ts";

/** Whom a player has blocked. Games, talk and the lobby each ask. */
export const blocks: Feature = {
  name: "blocks",
  tag: PLAYERS_TAG,
  operations: blockOperations,
  items: [blockLists],
};
