import * as z from "zod";
import type { Services } from "../../platform/contract/services.ts";
import type { Infer } from "../../platform/http/schema.ts";
import { named } from "../../platform/http/schema.ts";
import type { Quota } from "../../platform/limits/quotas.ts";
import { spend } from "../../platform/limits/quotas.ts";
import { requireHost, watchCodeOf } from "../games/access.ts";
import type { Outcome } from "../games/commands/apply-command.ts";
import { applyCommand } from "../games/commands/apply-command.ts";
import { changeDetails } from "../games/commands/change-details.ts";
import type { Game } from "../games/log/commit.ts";
import { detailsOf } from "../games/log/details.ts";
import { receiptFor } from "../games/log/no-op-receipts.ts";
import { requestKey } from "../games/log/receipts.ts";
import { gameUrl } from "../games/views/present.ts";

export const WATCH_LINK_QUOTA: Quota = { name: "watch-links", limit: 1000, of: "new watch links" };

export const watchLinkSchema = named("WatchLink", () =>
  z.object({
    url: z.string().describe("Opens the game on the mat."),
    watchCode: z
      .string()
      .describe("Send it as `?watchCode=` to get the game, its feed and its record."),
  }),
);

/** Opens the game's link, or answers the one that is open. A repeat gets its first answer's link, even if that has been ended since. */
export async function openWatchLink(
  services: Services,
  game: Game,
  hostId: string,
  idempotencyKey: string | null,
  baseUrl: string,
): Promise<{ link: Infer<typeof watchLinkSchema>; outcome: Outcome }> {
  requireHost(game, hostId);
  const key = requestKey(hostId, idempotencyKey, ["watch-link"]);
  const receipt = key && receiptFor(game, key);
  if (!receipt && !detailsOf(game).watchLink?.open) await spend(services, WATCH_LINK_QUOTA, hostId);
  const { watchLink } = receipt
    ? detailsOf(game)
    : await changeDetails(services, game.id, (details) => {
        const { number = 0, open = false } = details.watchLink ?? {};
        return open ? null : { ...details, watchLink: { number: number + 1, open: true } };
      });
  const result = receipt?.result ?? watchLink?.number ?? 0;
  const outcome = await applyCommand(services, game, {
    key: key && { ...key, result },
    command: () => null,
  });
  const watchCode = watchCodeOf(game, result);
  // In the fragment, which a browser sends to no server.
  return { link: { url: `${gameUrl(baseUrl, game.id)}#watch=${watchCode}`, watchCode }, outcome };
}

export async function closeWatchLink(
  services: Services,
  game: Game,
  hostId: string,
): Promise<void> {
  requireHost(game, hostId);
  await changeDetails(services, game.id, (details) =>
    details.watchLink?.open
      ? { ...details, watchLink: { ...details.watchLink, open: false } }
      : null,
  );
}
