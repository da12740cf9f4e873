import { isDeepStrictEqual } from "node:util";
import type { Services } from "../../platform/contract/services.ts";
import { iso } from "../../platform/time.ts";
import { changeDetails } from "../games/commands/change-details.ts";
import type { Annulment, Recount, Refund } from "./formulas.ts";
import { catchUp, enter } from "./ledger.ts";
import { UNRATED } from "./rating.ts";
import type { CountedGame, Replay } from "./replay.ts";
import { replayLedger } from "./replay.ts";

function refundsFor({ gains }: CountedGame, without: Replay): Refund[] {
  return gains.map(({ player, mu, sigma }) => {
    const { opponents, alwaysWith } = without.ratings.get(player) ?? UNRATED;
    return { player, mu: -mu, sigma: -sigma, opponents, alwaysWith };
  });
}

function recountsFor(present: Replay, without: Replay): Recount[] {
  return [...present.ratings].flatMap(([player, rating]) => {
    const { opponents, alwaysWith } = without.ratings.get(player) ?? UNRATED;
    const isSame = isDeepStrictEqual(
      [rating.opponents, rating.alwaysWith],
      [opponents, alwaysWith],
    );
    return isSame ? [] : { player, opponents, alwaysWith };
  });
}

/**
 * Takes back what a player's games in the ledger did to the ratings of all who played them. It answers the
 * annulments that it added. A run that was cut short is finished by the next.
 */
export async function annulGames(services: Services, against: string): Promise<Annulment[]> {
  await catchUp(services);
  const present = await replayLedger(services.table);
  const all = [...present.games.values()];
  const theirs = all.filter(({ entry }) => entry.places.some(({ player }) => player === against));
  const gone = [...theirs, ...all.filter(({ annulment }) => annulment)];
  const without = await replayLedger(services.table, {
    without: new Set(gone.map(({ entry }) => entry.game.id)),
  });

  const at = iso(services.now());
  const added: Annulment[] = [];
  for (const counted of theirs) {
    const { game, places } = counted.entry;
    if (!counted.annulment) {
      const refunds = refundsFor(counted, without);
      const recounts = added.length === 0 ? recountsFor(present, without) : [];
      const annulment: Annulment = { formula: "annulment", game, against, at, refunds, recounts };
      await enter(services, annulment);
      added.push(annulment);
    }
    await changeDetails(services, game.id, (details) =>
      details.uncounted?.reason === "annulled"
        ? null
        : { ...details, uncounted: { reason: "annulled", seats: [...places.keys()] } },
    );
  }
  return added;
}
