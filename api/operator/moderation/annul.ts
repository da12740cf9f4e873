import { playerList, rows } from "../../features/lists/rows.ts";
import { audited } from "../../features/moderation/audit.ts";
import { loadAccount } from "../../features/players/account.ts";
import { annulGames } from "../../features/ratings/annul.ts";
import type { Annulment } from "../../features/ratings/formulas.ts";
import { rateGame } from "../../features/ratings/rate-game.ts";
import { inPoints, loadRating } from "../../features/ratings/rating.ts";
import type { Services } from "../../platform/contract/services.ts";
import { ID_PATTERN } from "../../platform/ids.ts";
import { paramsOf } from "../../platform/items/item-kind.ts";
import { queryAll } from "../../platform/table/pages.ts";
import { findPlayer } from "../find-player.ts";
import { requireMigrated } from "../migrated.ts";
import type { Progress } from "../report.ts";
import { OperatorError } from "../report.ts";
import type { Order } from "./sanctions.ts";
import { checkedReason } from "./sanctions.ts";

/** The name is null for a player who has deleted their account. */
interface Someone {
  readonly id: string;
  readonly name: string | null;
}

export interface Annulled {
  readonly player: Someone;
  /** The games that this run annulled. */
  readonly games: readonly string[];
  /** What that added to each opponent's rating. It is negative for one who had gained by those games. */
  readonly refunds: readonly { readonly player: Someone; readonly points: number }[];
}

/** Deleting the account must not be a way to keep the games standing. */
async function findOffender(
  services: Services,
  given: string,
  progress: Progress,
): Promise<Someone> {
  const { table } = services;
  if (
    ID_PATTERN.test(given) &&
    (await loadRating(table, given)) &&
    !(await loadAccount(table, given))
  )
    return { id: given, name: null };
  const { id, name, bannedAt } = await findPlayer(services, given, progress);
  if (!bannedAt)
    throw new OperatorError(
      `Only a banned player's games can be annulled. Run "matchem ban ${id}" first.`,
    );
  return { id, name };
}

/** The games that the ban has just resigned may not have reached the ledger, nor even left the list of active ones. */
async function rateWhatIsOwed(services: Services, playerId: string): Promise<void> {
  for (const filter of ["active", "finished"] as const)
    for await (const row of queryAll(services.table, playerList(playerId, filter)))
      if (rows.read(row)?.rated) await rateGame(services, paramsOf(rows, row).game);
}

async function refundsIn(
  { table }: Services,
  annulments: readonly Annulment[],
  offender: string,
): Promise<Annulled["refunds"]> {
  const sums = new Map<string, number>();
  for (const { player, mu } of annulments.flatMap(({ refunds }) => refunds))
    if (player !== offender) sums.set(player, (sums.get(player) ?? 0) + mu);
  const refunds = [];
  for (const [id, mu] of sums) {
    const name = (await loadAccount(table, id))?.name ?? null;
    refunds.push({ player: { id, name }, points: inPoints(mu) });
  }
  return refunds.sort((a, b) => b.points - a.points);
}

/** Takes a banned player's rated games out of the ratings. */
export async function annulPlayer(
  services: Services,
  order: Order,
  progress: Progress,
): Promise<Annulled> {
  const reason = checkedReason(order.reason);
  await requireMigrated(services);
  const player = await findOffender(services, order.player, progress);
  await rateWhatIsOwed(services, player.id);
  let added: Annulment[] = [];
  await audited(services, { action: "annul", playerId: player.id, reason }, async () => {
    added = await annulGames(services, player.id);
    return added.length > 0;
  });
  const games = added.map(({ game }) => game.id);
  return { player, games, refunds: await refundsIn(services, added, player.id) };
}
