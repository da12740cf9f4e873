import type { Feature } from "./feature.ts";
import { announcements } from "./features/announcements/feature.ts";
import { blocks } from "./features/blocks/feature.ts";
import { clocks } from "./features/clocks/feature.ts";
import { email } from "./features/email/feature.ts";
import { games } from "./features/games/feature.ts";
import { lists } from "./features/lists/feature.ts";
import { live } from "./features/live/feature.ts";
import { NO_SOCKETS } from "./features/live/sockets.ts";
import { moderation } from "./features/moderation/feature.ts";
import { notifications } from "./features/notifications/feature.ts";
import { oauth } from "./features/oauth/feature.ts";
import { organizing } from "./features/organizing/feature.ts";
import { passkeys } from "./features/passkeys/feature.ts";
import { playerChanges } from "./features/player-changes/feature.ts";
import { players } from "./features/players/feature.ts";
import { push } from "./features/push/feature.ts";
import { quickGames } from "./features/quick-games/feature.ts";
import { ratings } from "./features/ratings/feature.ts";
import { server } from "./features/server/feature.ts";
import { signingIn } from "./features/sign-in/feature.ts";
import { stats } from "./features/stats/feature.ts";
import { talk } from "./features/talk/feature.ts";
import { tournaments } from "./features/tournaments/feature.ts";
import { vacations } from "./features/vacations/feature.ts";
import { migrations } from "./migrations/feature.ts";
import type { Host, Services } from "./platform/contract/services.ts";
import { createServices, SYSTEM } from "./platform/contract/services.ts";
import { NO_SENDER } from "./platform/outbound/message.ts";

/** The server. A feature imports only the platform and the features before it. */
export const FEATURES: readonly Feature[] = [
  players,
  server,
  blocks,
  games,
  vacations,
  talk,
  ratings,
  stats,
  lists,
  notifications,
  push,
  clocks,
  live,
  announcements,
  signingIn,
  passkeys,
  email,
  organizing,
  tournaments,
  quickGames,
  oauth,
  playerChanges,
  moderation,
  migrations,
];

/** For a process that answers no request and runs no job. A server's sweep finds the jobs that it writes. */
export function idleServices(
  parts: Pick<Host, "table" | "settings"> & Partial<Pick<Host, "now" | "log">>,
): Services {
  return createServices({
    ...SYSTEM,
    log: () => {},
    ...parts,
    features: FEATURES,
    sockets: NO_SOCKETS,
    send: NO_SENDER,
    wake: async () => {},
    afterResponse: () => {},
  });
}
