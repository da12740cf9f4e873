import type { Feature } from "../../feature.ts";
import { GAMES_TAG } from "../games/feature.ts";
import { messages } from "./messages.ts";
import { talkOperations } from "./routes.ts";
import { leaverProjection, unreadMarks } from "./unread.ts";

/** Table talk. It has a partition of its own, and so stays out of the log and the record. */
export const talk: Feature = {
  name: "talk",
  tag: GAMES_TAG,
  operations: talkOperations,
  items: [messages, unreadMarks],

  projections: [leaverProjection],
};
