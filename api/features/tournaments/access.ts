import type { Services } from "../../platform/contract/services.ts";
import { derivedId, sameSecret } from "../../platform/ids.ts";
import { PROBLEMS, Problem } from "../../platform/problem.ts";
import type { TournamentState } from "./decider/state.ts";
import { membersOf } from "./decider/state.ts";
import type { Tournament } from "./log/tournament-log.ts";
import { loadTournament } from "./log/tournament-log.ts";

export function inviteCodeOf({ secret }: TournamentState): string {
  return derivedId(secret, "invite");
}

/** The same for a tournament that doesn't exist and for one that the caller may not know of. */
function noSuchTournament(fields = {}): Problem {
  return new Problem(
    PROBLEMS.not_found,
    "There is no such tournament, or it is private. Check the id, and send your token or the tournament's inviteCode.",
    { fields },
  );
}

export async function requireTournament(services: Services, id: string): Promise<Tournament> {
  const tournament = await loadTournament(services, id);
  if (!tournament) throw noSuchTournament();
  return tournament;
}

export function holdsCode(state: TournamentState, inviteCode: string | undefined): boolean {
  return inviteCode !== undefined && sameSecret(inviteCode, inviteCodeOf(state));
}

/** The invite code shows a private tournament only while it can be entered. After that it tells why it doesn't. */
export function requireVisible(
  state: TournamentState,
  playerId: string | null,
  inviteCode?: string,
): void {
  if (state.terms.visibility === "public") return;
  if (playerId !== null && membersOf(state).includes(playerId)) return;
  if (playerId !== null && state.removed.includes(playerId))
    throw noSuchTournament({ invitation: "removed" });
  if (!holdsCode(state, inviteCode)) throw noSuchTournament();
  if (state.status !== "waiting")
    throw noSuchTournament({ invitation: state.startedAt ? "started" : "cancelled" });
}

export function requireOrganizer(state: TournamentState, playerId: string): void {
  requireVisible(state, playerId);
  if (playerId !== state.organizer)
    throw new Problem(PROBLEMS.not_allowed, "Only the tournament's organizer may do that.");
}
