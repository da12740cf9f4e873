import { queryAll } from "../../platform/table/pages.ts";
import type { Table } from "../../platform/table/table.ts";
import type { Annulment, GameEntry } from "./formulas.ts";
import { ratingsAfter } from "./formulas.ts";
import { entryKey, ledger, takesEffect } from "./ledger.ts";
import type { Rating } from "./rating.ts";
import { UNRATED } from "./rating.ts";

export interface CountedGame {
  readonly entry: GameEntry;
  /** What it added to each rating that it moved. */
  readonly gains: readonly { player: string; mu: number; sigma: number }[];
  readonly annulment?: Annulment;
}

export interface Replay {
  readonly ratings: ReadonlyMap<string, Rating>;
  readonly games: ReadonlyMap<string, CountedGame>;
}

interface ReplayOptions {
  /** The number of the last entry. */
  readonly upTo?: number;
  /** Games to leave out, with their annulments. */
  readonly without?: ReadonlySet<string>;
}

/** Works every rating out from the ledger alone. Only an operator's command may read so much. */
export async function replayLedger(
  table: Table,
  { upTo, without }: ReplayOptions = {},
): Promise<Replay> {
  const [ratings, games] = [new Map<string, Rating>(), new Map<string, CountedGame>()];
  const to = upTo === undefined ? undefined : entryKey(upTo).sk;
  for await (const item of queryAll(table, { pk: entryKey(0).pk, to })) {
    const entry = ledger.read(item);
    const known = games.get(entry.game.id);
    const standing = known ? (known.annulment ? "annulled" : "counted") : "uncounted";
    if (without?.has(entry.game.id) || !takesEffect(entry, standing)) continue;

    const after = await ratingsAfter(entry, async (id) => ratings.get(id) ?? UNRATED);
    const gains = [...after].flatMap(([player, { mu, sigma, games }]) => {
      const before = ratings.get(player) ?? UNRATED;
      return games > before.games
        ? { player, mu: mu - before.mu, sigma: sigma - before.sigma }
        : [];
    });
    if (entry.formula !== "annulment") games.set(entry.game.id, { entry, gains });
    else if (known) games.set(entry.game.id, { ...known, annulment: entry });
    for (const [player, rating] of after) ratings.set(player, rating);
  }
  return { ratings, games };
}
