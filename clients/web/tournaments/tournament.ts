import type { Tournament, TournamentSummary } from "../../sdk/index.ts";

export type Pairing = Tournament["pairings"][number];
export type Standing = Tournament["standings"][number];
export type Entrant = Tournament["entrants"][number];

export function isDecided({ winner, walkover }: Pairing): boolean {
  return winner !== null || walkover;
}

export function isOngoing({ status }: TournamentSummary): boolean {
  return status === "waiting" || status === "playing";
}
