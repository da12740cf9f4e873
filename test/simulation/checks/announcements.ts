import assert from "node:assert/strict";
import { deliveries } from "../../../api/features/notifications/delivery.ts";
import { MINUTE } from "../../../api/platform/time.ts";
import { isAutomatic } from "../../../engine/index.ts";
import type { Club } from "../club.ts";
import type { LoggedGame } from "./logs.ts";

/** By number, the turns in which the game came to wait on a person, and on whom. */
function waitingTurns({ states }: LoggedGame): Map<number, string> {
  return new Map(
    states
      .filter((state) => state.turn && !isAutomatic(state))
      .map(({ turn, seats }) => [turn.number, seats[turn.seat].player.id]),
  );
}

/** Longer than slow calls, late writes and a crashed worker can together put anything off. */
const LEEWAY = 4 * MINUTE;

/** When a turn began and ended. The end is Infinity while it lasts. */
function spanOf({ states }: LoggedGame, turn: number): { start: number; end: number } {
  const last = states.findLastIndex((state) => state.turn?.number === turn);
  const end = states[last + 1] ? Date.parse(states[last + 1].updatedAt) : Number.POSITIVE_INFINITY;
  return { start: Date.parse(states[last].turn.startedAt), end };
}

/**
 * Each waiting turn reached its player under one id, and not long after it was over. It may have
 * been dropped only once it was over, and with no attempt only where it was over soon.
 */
export function checkAnnouncements(club: Club, games: readonly LoggedGame[]): void {
  const { injector, database, receivers, uptime } = club.world;
  const listeners = club.everyone.filter(({ hasWebhook, wasShutOut }) => hasWebhook && !wasShutOut);
  const listening = new Set(listeners.map(({ id }) => id));
  const heard = receivers.heard.filter(({ playerId }) => listening.has(playerId));
  const upBetween = (start: number, end: number) => end - start - uptime.downBetween(start, end);
  const deliveriesTo = (playerId: string) =>
    [...database.store.all(), ...(database.expiry?.vanished ?? [])]
      .filter(({ pk }) => pk.startsWith(`delivery#${playerId}`))
      .map(deliveries.read);
  for (const game of games) {
    const told = (type: string) => heard.filter((it) => it.gameId === game.id && it.type === type);
    const [started, turns] = [told("turn.started"), waitingTurns(game)];
    const { organizer } = game.state.settings;
    for (const { turn, playerId } of started) {
      const meant = turns.has(turn) && [turns.get(turn), organizer?.id].includes(playerId);
      assert(meant, `Turn ${turn} of ${game.id} was announced wrongly.`);
    }
    for (const [turn, awaited] of turns) {
      const name = `Turn ${turn} of ${game.id}`;
      const attemptsAt = (id: string) =>
        started.filter((it) => it.turn === turn && it.playerId === id);
      if (listening.has(organizer?.id)) {
        const reached = attemptsAt(organizer.id).some(({ accepted }) => accepted);
        assert(reached, `${name} was not announced to its organizer.`);
      }
      if (!listening.has(awaited)) continue;
      const attempts = attemptsAt(awaited);
      assert(new Set(attempts.map(({ id }) => id)).size <= 1, `${name} was announced twice.`);
      const { start, end } = spanOf(game, turn);
      assert(
        attempts.every(({ at }) => at < end || upBetween(end, at) < LEEWAY),
        `${name} was announced after its end.`,
      );
      injector.count("announced turns");
      if (attempts.some(({ accepted }) => accepted)) continue;
      const delivery = deliveriesTo(awaited).find(
        (it) => it.type === "turn.started" && it.game.id === game.id && it.game.occasion === turn,
      );
      const mayDrop =
        Number.isFinite(end) && (attempts.length > 0 || upBetween(start, end) < LEEWAY);
      assert(mayDrop && delivery?.outcome === "superseded", `${name} was not announced.`);
    }
    if (game.state.status !== "finished") continue;
    const reached = told("game.finished").filter(({ accepted }) => accepted);
    for (const player of [...game.state.seats.map(({ player }) => player), organizer]) {
      const knows =
        !listening.has(player?.id) || reached.some(({ playerId }) => playerId === player.id);
      assert(knows, `The end of ${game.id} was not announced.`);
    }
  }
}
