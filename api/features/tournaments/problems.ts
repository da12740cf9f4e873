import { PROBLEMS, problemType } from "../../platform/problem.ts";

export const TOURNAMENT_PROBLEMS = {
  not_allowed: PROBLEMS.not_allowed,
  limit_reached: PROBLEMS.limit_reached,
  tournament_full: problemType("tournament_full", 409, "The tournament is full"),
  tournament_not_waiting: problemType(
    "tournament_not_waiting",
    409,
    "The tournament is not waiting for entrants",
  ),
  tournament_over: problemType("tournament_over", 409, "The tournament is over"),
  too_few_entrants: problemType("too_few_entrants", 409, "The tournament has too few entrants"),
} as const;
