import type { Projection } from "./features/games/projections/projection.ts";
import type { Channel } from "./features/notifications/channel.ts";
import type { Account } from "./features/players/account.ts";
import type { ServerDescription } from "./features/server/description.ts";
import type { ItemKind } from "./platform/contract/item-kind.ts";
import type { JobKind } from "./platform/contract/job-kind.ts";
import type { Operation } from "./platform/contract/operation.ts";
import type { Services } from "./platform/contract/services.ts";
import type { LogLine, Metrics } from "./platform/logger.ts";

/** All that a feature adds to the server. `app.ts` lists the features. */
export interface Feature {
  /** Its folder in `api/features`. */
  readonly name: string;
  /** The section of the API's reference that lists its operations. Features may share one. */
  readonly tag?: Tag;
  readonly operations?: readonly Operation[];
  readonly items?: readonly ItemKind[];
  readonly jobs?: readonly JobKind[];
  /** What follows from a game's commits. */
  readonly projections?: readonly Projection[];
  /** The formats in which it sends notifications. */
  readonly channels?: readonly Channel[];
  /**
   * Whether it can sign this player in without a token. It judges by the account alone, so that
   * two removals at once can't each rely on the other's way in.
   */
  hasWayIn?(services: Services, account: Account): boolean;
  /** Ends all its access to the player's account, for `matchem token --revoke-others`. */
  revokeAccess?(services: Services, playerId: string): Promise<void>;
  /** Its fields in the answer to `GET /server`. */
  describeServer?(services: Services, baseUrl: string): Promise<Partial<ServerDescription>>;
  /** Called last by `rebuild`, for derived items that belong to no game. It answers how many it repaired. */
  rebuild?(services: Services, playerIds: ReadonlySet<string>): Promise<number>;
  /** What a log line counts, for a host that keeps metrics. */
  metrics?(line: LogLine): Metrics;
}

export interface Tag {
  readonly name: string;
  readonly description: string;
}

export function operationsOf(features: readonly Feature[]): Operation[] {
  return features.flatMap(({ operations = [] }) => operations);
}

export function itemKindsOf(features: readonly Feature[]): ItemKind[] {
  return features.flatMap(({ items = [] }) => items);
}
