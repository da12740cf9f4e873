import type { Fault } from "./world/fault-injector.ts";
import type { SimulationRng } from "./world/simulation-rng.ts";

/** What the players and the host may do in a run, and the share of runs in which they do. */
const ACTIVITIES = {
  longGames: 0.5,
  webhooks: 0.5,
  followers: 0.25,
  secondGame: 0.15,
  organizer: 0.2,
  vacation: 0.15,
  rematch: 0.15,
  talk: 0.2,
  deletion: 0.2,
  ban: 0.15,
  rename: 0.2,
  outage: 0.25,
  upgrade: 0.02,
  autoplay: 0.15,
  substitute: 0.12,
  extraTime: 0.1,
  heldFeed: 0.12,
  expiry: 0.4,
  tournament: 0.08,
  quick: 0.06,
  recover: 0.06,
  block: 0.05,
  signIn: 0.05,
  app: 0.05,
  push: 0.05,
  email: 0.05,
} as const;

/** What a player may do at each point where they can, and its highest probability there. */
const HABITS = { leave: 0.15, resign: 0.1, switchAutoplay: 0.25, dawdle: 0.3 } as const;

/** Whole games go by the seed's number, so that every range of seeds has its share of them. */
const WHOLE_GAME_EVERY = 7;

export type Activity = keyof typeof ACTIVITIES | "wholeGame";

export const isActivity = (name: string) => name === "wholeGame" || Object.hasOwn(ACTIVITIES, name);

/** What a run is made to have, so that it soon meets one guard. It then has no other activity. */
export type Needs = readonly (Activity | keyof typeof HABITS | Fault)[];

export interface Plan {
  readonly activities: ReadonlySet<Activity>;
  readonly habits: Readonly<Record<keyof typeof HABITS, number>>;
  /** The activities begin within this many answers. With few, they crowd around the seating. */
  readonly latestCue: number;
}

/** Swarm testing: each run has only some activities, so that one doesn't keep another from going far. */
export function drawPlan(seed: number, rng: SimulationRng, needs?: Needs): Plan {
  const chosen = Object.entries(ACTIVITIES).filter(([name, share]) =>
    needs ? needs.includes(name) : rng.happens(share),
  );
  const activities = new Set(chosen.map(([name]) => name));
  if (needs ? needs.includes("wholeGame") : seed % WHOLE_GAME_EVERY === 0)
    activities.add("wholeGame");
  const cues = activities.has("wholeGame")
    ? [16, 200, 1000, 1000]
    : [3, 8, 16, activities.has("longGames") ? 60 : 16];
  const rates = Object.entries(HABITS).map(([habit, most]) => [
    habit,
    needs?.includes(habit) ? most : rng.happens(0.5) ? 0 : most * rng.fraction(),
  ]);
  return {
    activities,
    habits: Object.fromEntries(rates),
    latestCue: rng.pick(cues),
  };
}
