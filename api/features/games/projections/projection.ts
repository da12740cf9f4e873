import type { GameState } from "../../../../engine/index.ts";
import type { Feature } from "../../../feature.ts";
import type { ItemKind } from "../../../platform/contract/item-kind.ts";
import type { Services } from "../../../platform/contract/services.ts";
import type { Item } from "../../../platform/table/table.ts";
import type { Committed, Game } from "../log/commit.ts";
import type { Details } from "../log/details.ts";

/** Something that follows from commits, such as a list or a notification. */
export interface Projection {
  /** It must be idempotent: a commit may arrive twice, late and out of order. */
  apply(services: Services, commit: Committed): Promise<unknown>;
  /** Whether `apply` also gets a player's own draws. A crash may lose one, as nothing retries them. */
  readonly includesDraws?: boolean;
  /** A game's details have changed, with no commit. It must be idempotent too. */
  refresh?(services: Services, game: Game): Promise<unknown>;
  /** Where the logs alone determine what it writes: an import, `check` and `rebuild` work from this. */
  readonly derived?: DerivedItems;
  /** Where it sums up many games: an import and `rebuild` call this for each game that is finished. */
  countFinished?(services: Services, gameId: string): Promise<unknown>;
  /**
   * For a projection that writes source data, such as deliveries. `rebuild` calls this with a game's
   * announced commits, oldest first, so that it can make up for one that it missed.
   */
  recover?(services: Services, applied: readonly Committed[], latest: GameState): Promise<unknown>;
}

export interface DerivedItems {
  /** Its `pk` takes the game's id alone. */
  readonly kind: ItemKind<unknown, string>;
  /** An attribute that changes with every write, so that a repair never overwrites a newer one. */
  readonly revision: string;
  /** The items that a game's whole log calls for. */
  itemsOf(services: Services, log: readonly Committed[], details: Details): Item[];
  /** Stores one for an import, unless the table has a newer one. */
  write(services: Services, item: Item): Promise<unknown>;
  /** Whether a stored item will do for what is wanted, which may be nothing. By default, if equal. */
  accepts?(
    stored: Item,
    wanted: Item | undefined,
    last: Committed | undefined,
    details: Details,
  ): boolean;
}

export function projectionsOf(features: readonly Feature[]): Projection[] {
  return features.flatMap(({ projections = [] }) => projections);
}
