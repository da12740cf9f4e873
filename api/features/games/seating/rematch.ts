import type { GameState } from "../../../../engine/index.ts";
import { seatOf } from "../../../../engine/index.ts";
import type { RequestContext } from "../../../platform/contract/operation.ts";
import type { Services } from "../../../platform/contract/services.ts";
import { derivedId } from "../../../platform/ids.ts";
import { itemKind } from "../../../platform/items/item-kind.ts";
import { Contended } from "../../../platform/table/conditional-writes.ts";
import type { Account } from "../../players/account.ts";
import { requireFinished, requireSeat } from "../access.ts";
import type { Outcome } from "../commands/apply-command.ts";
import { applyCommand, repeatOf } from "../commands/apply-command.ts";
import type { Game } from "../log/commit.ts";
import { isOver, sideItem } from "../log/commit.ts";
import { gameLog } from "../log/game-log.ts";
import { receiptFor } from "../log/no-op-receipts.ts";
import type { RequestKey } from "../log/receipts.ts";
import { KEYS_KEPT, requestKey } from "../log/receipts.ts";
import { joinCharges } from "../quotas.ts";
import { guardJoin } from "./blocking.ts";
import { createIfAbsent } from "./create.ts";
import { joinCommand, sitterAfter } from "./joiner.ts";
import { existingPlayers } from "./new-game.ts";
import { waitSecondsFor } from "./waiting-limit.ts";

function othersAt({ seats }: GameState, playerId: string): string[] {
  return seats.flatMap(({ player }) => (player && player.id !== playerId ? player.id : []));
}

/** How many of a game's rematches are known to be closed to newcomers. It only shortens the search for the next. */
export const rematchCursors = itemKind<number>()({
  name: "rematch",
  pk: "game#{game}",
  sk: "rematch",
});

/** Bounds a request's reads. It also covers the rematches that a remembered key can belong to. */
const REMATCHES_SEARCHED = KEYS_KEPT;

/** Derived from the old game, so that everyone who asks arrives at the same one. */
function rematchId({ secrets }: Game, number: number): string {
  return derivedId(secrets.secret, number === 0 ? "rematch" : `rematch ${number}`);
}

interface RematchRequest {
  readonly old: Game;
  readonly account: Account;
  readonly address: string;
  readonly entropy: string;
  readonly key: RequestKey | null;
}

/** Joins the rematch of this number, or creates it. Null where it is over, or began without the player. */
async function enter(
  services: Services,
  number: number,
  { old, account, address, entropy, key }: RematchRequest,
): Promise<Outcome | null> {
  const id = rematchId(old, number);
  const sitter = sitterAfter(old.state, account);
  let game = await gameLog(services).load(id);
  if (!game) {
    const invite = await existingPlayers(services.table, othersAt(old.state, account.id));
    const { organizer, ...kept } = old.state.settings;
    const settings = { ...kept, invite, bots: old.state.seats.flatMap(({ bot }) => bot ?? []) };
    // The players' own rematch is no game of the organizer's, and must not pass for one.
    const options =
      organizer || old.options?.tournament
        ? { ...old.options, name: undefined, metadata: undefined, tournament: undefined }
        : old.options;
    const creation = {
      id,
      settings,
      // A tournament's game never waited, so nobody has chosen how long its rematch does.
      options: old.options?.tournament
        ? { ...options, waitSeconds: waitSecondsFor(settings.turnTimeoutSeconds) }
        : options,
      creator: sitter,
      entropy,
      key,
      address: number === 0 ? null : address,
      rematchOf: old.id,
    };
    const created = await createIfAbsent(services, creation);
    if (created) return created;
    game = await gameLog(services).load(id);
    if (!game) throw new Contended();
  }
  const { state } = game;
  const beganWithout = state.status !== "waiting" && seatOf(state, account.id) === null;
  if (isOver(state) || beganWithout) return key && repeatOf(services, game, key);
  return applyCommand(services, game, {
    key,
    async command(newest) {
      await guardJoin(services, account.id, newest.state);
      return joinCommand(sitter, entropy);
    },
    charges: joinCharges(state, account.id),
  });
}

/** The first to ask creates the rematch, and the others take their seats in it. */
export async function rematch(
  { services, address }: Pick<RequestContext, "services" | "address">,
  old: Game,
  account: Account,
  entropy: string,
  idempotencyKey: string | null,
): Promise<Outcome> {
  const request = ["rematch", entropy];
  const oldKey = requestKey(account.id, idempotencyKey, request);
  // Throws where the key was used for something else in the old game.
  const isRepeat = oldKey !== null && receiptFor(old, oldKey) !== null;
  requireSeat(old, account.id);
  requireFinished(old);

  const key = requestKey(`${account.id}/rematch`, idempotencyKey, request);
  const cursor = sideItem(old, rematchCursors);
  const known = cursor ? rematchCursors.read(cursor) : 0;
  let number = isRepeat ? Math.max(0, known - REMATCHES_SEARCHED) : known;
  let outcome: Outcome | null = null;
  for (; number < known + REMATCHES_SEARCHED; number++) {
    outcome = await enter(services, number, { old, account, address, entropy, key });
    if (outcome) break;
  }
  if (number > known)
    await services.table.put(rematchCursors.item(rematchCursors.key({ game: old.id }), number));
  if (!outcome) throw new Contended();
  // The key belongs to the old game, which must remember it too.
  if (oldKey) await applyCommand(services, old, { key: oldKey, command: () => null });
  return outcome;
}
