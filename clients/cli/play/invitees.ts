import type { MatchemClient } from "../../sdk/index.ts";
import type { Names, ReservedSeat } from "../../viewer/invitees.ts";

/** The names of those invited to these seats. A deleted player has none. */
export async function inviteeNames(
  client: MatchemClient,
  seats: readonly ReservedSeat[],
): Promise<Names> {
  const names = new Map<string, string>();
  for (const id of new Set(seats.flatMap(({ player, invited }) => (!player && invited) || []))) {
    const found = await client.getPlayer(id, { retries: 0 }).catch(() => null);
    if (found) names.set(id, found.name);
  }
  return names;
}
