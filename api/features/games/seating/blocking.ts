import type { GameState } from "../../../../engine/index.ts";
import { seatOf, seatReservedFor } from "../../../../engine/index.ts";
import type { Services } from "../../../platform/contract/services.ts";
import { PROBLEMS, Problem } from "../../../platform/problem.ts";
import { blockedBy } from "../../blocks/blocks.ts";
import { participantsOf } from "../access.ts";

// A refusal never says who has blocked whom.

/** For a host who invites these players to a table, at which the `others` sit or have seats reserved. */
export async function guardInvitation(
  services: Services,
  hostId: string,
  invited: readonly string[],
  others: readonly string[] = [],
): Promise<void> {
  if (invited.length === 0) return;
  const table = [...new Set([hostId, ...invited, ...others])];
  const lists = await Promise.all(table.map((id) => blockedBy(services, id)));
  if (invited.some((id) => lists[0]?.has(id)))
    throw new Problem(
      PROBLEMS.not_allowed,
      "You have blocked someone whom this would invite. Unblock them first.",
    );
  const clashes = table.some((blocker, place) =>
    (invited.includes(blocker) ? table : invited).some((id) => lists[place]?.has(id)),
  );
  if (clashes)
    throw new Problem(
      PROBLEMS.not_allowed,
      "Someone whom this would invite can't be seated at this table. Invite others.",
    );
}

/** A block holds for a seat that is only reserved, so it doesn't matter who sits down first. */
export async function guardJoin(
  services: Services,
  playerId: string,
  state: GameState,
): Promise<void> {
  const offered = seatReservedFor(state, playerId);
  if ((state.status !== "waiting" && offered === null) || seatOf(state, playerId) !== null) return;
  const leaver = state.seats[offered ?? -1]?.player?.id;
  const others = participantsOf(state).filter((id) => id !== playerId && id !== leaver);
  const lists = await Promise.all(others.map((id) => blockedBy(services, id)));
  if (lists.some((blocked) => blocked.has(playerId)))
    throw new Problem(PROBLEMS.not_allowed, "You can't join this table. Choose another.");
}
