import { isDeepStrictEqual } from "node:util";
import type { HouseRules } from "../../../engine/index.ts";
import { DEFAULT_RULES } from "../../../engine/index.ts";
import type { Summary } from "./summary.ts";

type Extras = Pick<
  Summary,
  | "rematchOf"
  | "name"
  | "metadata"
  | "organizer"
  | "vacations"
  | "rated"
  | "tournament"
  | "waitSeconds"
>;

/** A row is written to three indexes by the kilobyte, so it leaves out what has its usual value. */
export interface StoredSummary
  extends Omit<Summary, "rules" | "seats" | keyof Extras>,
    Partial<Extras> {
  readonly rules: Partial<HouseRules>;
  readonly seats: readonly Partial<Summary["seats"][number]>[];
}

/** Part of the rows' format: a change of the default rules needs a new one. */
const USUAL_RULES = DEFAULT_RULES;
const USUAL_EXTRAS: Extras = {
  rematchOf: null,
  name: null,
  metadata: {},
  organizer: null,
  vacations: false,
  rated: false,
  tournament: null,
  waitSeconds: 604_800,
};
const USUAL_SEAT = {
  player: null,
  bot: null,
  invited: null,
  declined: null,
  chips: 0,
  resigned: false,
  resignReason: null,
  missedTurns: null,
};

function unusual<Fields extends object>(
  fields: Fields,
  usual: Readonly<Partial<Fields>>,
): Partial<Fields> {
  const kept: Partial<Fields> = {};
  for (const name in fields) {
    if (fields[name] !== usual[name] && !isDeepStrictEqual(fields[name], usual[name]))
      kept[name] = fields[name];
  }
  return kept;
}

export function compact(whole: Summary): StoredSummary {
  const {
    rematchOf,
    name,
    metadata,
    organizer,
    vacations,
    rated,
    tournament,
    waitSeconds,
    ...summary
  } = whole;
  return {
    ...summary,
    ...unusual(
      { rematchOf, name, metadata, organizer, vacations, rated, tournament, waitSeconds },
      USUAL_EXTRAS,
    ),
    rules: unusual(summary.rules, USUAL_RULES),
    seats: summary.seats.map(({ seat: _, ...seat }) => unusual(seat, USUAL_SEAT)),
  };
}

export function expand(stored: StoredSummary): Summary {
  return {
    ...USUAL_EXTRAS,
    ...stored,
    rules: { ...USUAL_RULES, ...stored.rules },
    seats: stored.seats.map((fields, seat) => ({ seat, ...USUAL_SEAT, ...fields })),
  };
}

/** Enough of a row to sift or sort a list by, before its page is read in full. */
export type Sketch = Pick<
  StoredSummary,
  "id" | "createdAt" | "status" | "seats" | "organizer" | "deadline"
>;

/** The ids of those seated and the organizer. */
export function playersListed({ organizer, seats }: Pick<Sketch, "organizer" | "seats">): string[] {
  return [organizer, ...seats.map(({ player }) => player)].flatMap((player) => player?.id ?? []);
}
