import type { GameState } from "../../../../engine/index.ts";
import { seatReservedFor } from "../../../../engine/index.ts";
import type { Services } from "../../../platform/contract/services.ts";
import { isOver } from "../../games/log/commit.ts";
import { gameLog } from "../../games/log/game-log.ts";
import { readMessage } from "../../talk/messages.ts";
import type { Delivery } from "../delivery.ts";
import { isTest, statusOf } from "../delivery.ts";
import type { Receiver } from "./attempt.ts";
import { isSilenced, isStaleTurn } from "./attempt.ts";

/** A receiver that refuses one payload and takes the others must not be sent it without end. */
const MOST_ATTEMPTS_TO_WAKE = 20;

/** It has failed an attempt, and waits for its next. */
export function isAsleep(delivery: Delivery): boolean {
  const { length } = delivery.attempts;
  return statusOf(delivery) === "pending" && length > 0 && length < MOST_ATTEMPTS_TO_WAKE;
}

/** It hasn't arrived, and was made or first failed since then. A test that was given up is no loss. */
export function isMissedSince(delivery: Delivery, since: number): boolean {
  const [status, [first]] = [statusOf(delivery), delivery.attempts];
  const isMissed =
    status === "failed" ? !isTest(delivery) : status === "pending" && first !== undefined;
  return isMissed && (first ? Date.parse(first.at) + first.durationMs : delivery.at) >= since;
}

export function isInvited(state: GameState, playerId: string): boolean {
  return !isOver(state) && seatReservedFor(state, playerId) !== null;
}

/** Not a turn that is over, an invitation that has ended, or talk that is erased or blocked. */
export async function stillMatters(
  services: Services,
  receiver: Receiver,
  delivery: Delivery,
): Promise<boolean> {
  const { type, game: subject } = delivery;
  const game = subject && (await gameLog(services).load(subject.id));
  if (!subject || !game) return !subject;
  const playerId = receiver.account.id;
  if (type === "game.invited") return isInvited(game.state, playerId);
  if (type !== "message.posted") return !isStaleTurn(services, receiver, delivery, game);
  return !(await isSilenced(
    services,
    playerId,
    await readMessage(services, game, subject.occasion),
  ));
}
