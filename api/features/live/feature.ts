import type { Feature } from "../../feature.ts";
import { GAMES_TAG } from "../games/feature.ts";
import { connections } from "./connections.ts";
import { frameProjection } from "./publish.ts";
import { relayedFrames } from "./relay.ts";
import { createStreamTicket } from "./routes.ts";
import { openStreams, streamMarks, watcherMarks } from "./table-directory.ts";
import { spentTickets } from "./tickets.ts";

/** A player's stream: a fast copy of their games' feeds, over the host's WebSockets. */
export const live: Feature = {
  name: "live",
  tag: GAMES_TAG,
  operations: [createStreamTicket],
  items: [spentTickets, connections, openStreams, streamMarks, watcherMarks, relayedFrames],
  projections: [frameProjection],
};
