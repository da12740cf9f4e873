import type { Accepted, Command, GameEvent } from "../../../../engine/index.ts";
import { deadlineOf, decide } from "../../../../engine/index.ts";
import type { Services } from "../../../platform/contract/services.ts";
import type { Charge } from "../../../platform/limits/quotas.ts";
import { spendOn } from "../../../platform/limits/quotas.ts";
import { LOST_RACE, retryLostRaces } from "../../../platform/table/conditional-writes.ts";
import { withExtraTime } from "../deadlines.ts";
import type { Game, GameAt } from "../log/commit.ts";
import { detailsOf } from "../log/details.ts";
import { gameLog } from "../log/game-log.ts";
import { addNoOpReceipt, receiptFor } from "../log/no-op-receipts.ts";
import type { RequestKey } from "../log/receipts.ts";
import { refusalProblem } from "../problems.ts";
import { appendCommit } from "./append.ts";
import { contextFor, withAutomaticMoves } from "./automatic-moves.ts";

export interface CommandRequest {
  readonly key?: RequestKey | null;
  /**
   * Called again after each lost race, and may throw a Problem. With null, only the server's own
   * moves are made, if any are due.
   */
  command(game: Game): Command | null | Promise<Command | null>;
  /** What its commit counts against. Nothing is spent on a request that makes none. */
  readonly charges?: readonly Charge[];
}

export interface Outcome {
  /** The game just after the request, which for a repeat is no longer the newest. */
  readonly game: GameAt;
  readonly events: readonly GameEvent[];
  readonly repeated: boolean;
}

/** Every change to a game goes through here: decide, append, and after a lost race, decide again. */
export function applyCommand(
  services: Services,
  loaded: Game,
  request: CommandRequest,
): Promise<Outcome> {
  const key = request.key ?? undefined;
  return retryLostRaces<Outcome>(async (isRetry) => {
    const game = (isRetry && (await gameLog(services).load(loaded.id))) || loaded;
    const repeat = key && (await repeatOf(services, game, key));
    if (repeat) return repeat;
    const decision = await decideCommand(services, game, await request.command(game));
    const { events } = decision;
    if (events.length === 0) {
      const noted = !key || (await addNoOpReceipt(services, game, key));
      return noted ? { game, events, repeated: false } : LOST_RACE;
    }
    const appended = await spendOn(services, request.charges ?? [], () =>
      appendCommit(services, game.id, game, decision, { key }),
    );
    return appended ? { game: appended, events, repeated: false } : LOST_RACE;
  });
}

/** The first answer to this key, worked out again from the log. */
export async function repeatOf(
  services: Services,
  game: Game,
  key: RequestKey,
): Promise<Outcome | null> {
  const receipt = receiptFor(game, key);
  if (!receipt) return null;
  const [state, events] = await Promise.all([
    gameLog(services).stateAt(game.id, receipt.last),
    gameLog(services).events(game, receipt.first - 1, receipt.last - receipt.first + 1),
  ]);
  return { game: { ...game, state }, events, repeated: true };
}

async function decideCommand(
  services: Services,
  game: Game,
  command: Command | null,
): Promise<Accepted> {
  const { state, secrets } = game;
  if (!command) return withAutomaticMoves(services, { ok: true, events: [], state }, secrets, null);
  const decision = decide(state, command, contextFor(services, secrets, state.updatedAt));
  if (!decision.ok) throw refusalProblem(decision, state, command);
  if (decision.events.length === 0) return decision;
  const deadline =
    command.type === "move" ? deadlineOf(withExtraTime(state, detailsOf(game))) : null;
  return withAutomaticMoves(services, decision, secrets, deadline);
}
