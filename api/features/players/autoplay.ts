import * as z from "zod";
import type { AutoplayHabits } from "../../../engine/index.ts";
import { optional } from "../../platform/http/fields.ts";
import { lazySchema, named } from "../../platform/http/schema.ts";

const MEANINGS = {
  forced: "The server moves for you when only one move is legal.",
  matches:
    "It also makes your best match, goes out when you can, and with no match plays your wild or draws. The game then waits only where you must set a total.",
  keepWilds: "With `matches`: it draws in place of playing that wild, where the rules allow.",
};

/** What is left out is off. */
export const habitsRequest = lazySchema(() =>
  z.strictObject({
    forced: optional(z.boolean()).describe(MEANINGS.forced),
    matches: optional(z.boolean()).describe(MEANINGS.matches),
    keepWilds: optional(z.boolean()).describe(MEANINGS.keepWilds),
  }),
);

export const habitsSchema = named("AutoplayHabits", () =>
  z.object({
    forced: z.boolean().describe(MEANINGS.forced),
    matches: z.boolean().describe(MEANINGS.matches),
    keepWilds: z.boolean().describe(MEANINGS.keepWilds),
  }),
);

export function habitsIn({
  forced = false,
  matches = false,
  keepWilds = false,
}: Partial<AutoplayHabits> = {}): AutoplayHabits {
  return { forced, matches, keepWilds };
}
