import type { Services } from "../../platform/contract/services.ts";
import { inTurn } from "../../platform/limits/in-turn.ts";
import { LOST_RACE, retryLostRaces } from "../../platform/table/conditional-writes.ts";
import type { Outcome } from "../games/commands/apply-command.ts";
import { applyCommand, repeatOf } from "../games/commands/apply-command.ts";
import { gameLog } from "../games/log/game-log.ts";
import type { RequestKey } from "../games/log/receipts.ts";
import { requestKey } from "../games/log/receipts.ts";
import { joinCharges } from "../games/quotas.ts";
import { createIfAbsent } from "../games/seating/create.ts";
import { joinCommand } from "../games/seating/joiner.ts";
import type { Account } from "../players/account.ts";
import { lastAttempt } from "./attempts.ts";
import type { QueuedTable } from "./queue.ts";
import { nextTable } from "./queue.ts";
import type { QuickRequest, Terms } from "./terms.ts";
import { termsOf } from "./terms.ts";
import { isSeatedAt, welcomes } from "./welcome.ts";

interface Seeker {
  readonly account: Account;
  readonly terms: Terms;
  readonly entropy: string;
  readonly key: RequestKey | null;
}

/** Others got to the table first. It is thrown, so that the game keeps no receipt of the request. */
class SeatGone extends Error {}

/** Creates the table's game, or joins it. */
async function sitDown(
  services: Services,
  table: QueuedTable,
  { account, terms: { settings, options }, entropy, key }: Seeker,
): Promise<Outcome | typeof LOST_RACE> {
  const { id } = table;
  const creation = { id, settings, options, creator: account, entropy, key, address: null };
  const created = table.game ? null : await createIfAbsent(services, creation);
  if (created) return created;
  const game = table.game ?? (await gameLog(services).load(id));
  if (!game) return LOST_RACE;
  try {
    return await applyCommand(services, game, {
      key,
      async command(newest) {
        const isSettled = newest === table.game || isSeatedAt(newest, account.id);
        const mayJoin = isSettled || (await welcomes(services, newest, account.id));
        if (!mayJoin || newest.state.status === "cancelled") throw new SeatGone();
        return joinCommand(account, entropy);
      },
      charges: joinCharges(game.state, account.id),
    });
  } catch (error) {
    if (error instanceof SeatGone) return LOST_RACE;
    throw error;
  }
}

async function seatOnce(
  services: Services,
  seeker: Seeker,
  key: RequestKey,
): Promise<Outcome | typeof LOST_RACE> {
  const { account, terms } = seeker;
  const attempt = await lastAttempt(services, account.id, key);
  async function findRepeat(): Promise<Outcome | null> {
    const game = attempt.gameId && (await gameLog(services).load(attempt.gameId));
    return game ? repeatOf(services, game, key) : null;
  }
  const repeat = await findRepeat();
  if (repeat) return repeat;
  const table = await nextTable(services, terms.id, account.id);
  // A duplicate of this request may have just taken the last seat of the table that was passed over.
  const duplicate = table.id === attempt.gameId ? null : await findRepeat();
  if (duplicate) return duplicate;
  return (await attempt.replace(table.id)) ? sitDown(services, table, seeker) : LOST_RACE;
}

/** Every read is strongly consistent and every write conditional, so processes need no lock. */
export function findSeat(
  services: Services,
  account: Account,
  request: QuickRequest,
  idempotencyKey: string | null,
): Promise<Outcome> {
  const terms = termsOf(request, account);
  const entropy = request.entropy ?? "";
  const key = requestKey(`${account.id}/quick`, idempotencyKey, [terms.id, entropy]);
  const seeker = { account, terms, entropy, key };
  const attempt = async (): Promise<Outcome | typeof LOST_RACE> =>
    key
      ? seatOnce(services, seeker, key)
      : sitDown(services, await nextTable(services, terms.id, account.id), seeker);
  return inTurn(services, `quick ${terms.id}`, () => retryLostRaces(attempt));
}
