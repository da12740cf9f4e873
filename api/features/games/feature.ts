import type { Feature, Tag } from "../../feature.ts";
import type { Metrics } from "../../platform/logger.ts";
import { refreshJob } from "./commands/change-details.ts";
import { gameNotes } from "./game-notes.ts";
import { commits } from "./log/commit.ts";
import { gameDetails } from "./log/details.ts";
import { noOpReceipts } from "./log/no-op-receipts.ts";
import { reactJob } from "./projections/react.ts";
import { playOperations } from "./routes/play.ts";
import { readingOperations } from "./routes/reading.ts";
import { seatingOperations } from "./routes/seating.ts";
import { lobbySlots } from "./seating/lobby-slots.ts";
import { rematchCursors } from "./seating/rematch.ts";

export const GAMES_TAG: Tag = {
  name: "Games",
  description: "Sitting down, playing, following a game and finding it again.",
};

export const games: Feature = {
  name: "games",
  tag: GAMES_TAG,
  operations: [...seatingOperations, ...playOperations, ...readingOperations],
  items: [commits, noOpReceipts, gameDetails, rematchCursors, lobbySlots, gameNotes],
  jobs: [reactJob, refreshJob],
  metrics: ({ name, status }): Metrics =>
    name === "makeMove" && status === 200 ? { Moves: 1 } : {},
};
