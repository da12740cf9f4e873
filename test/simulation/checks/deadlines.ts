import assert from "node:assert/strict";
import { DAY, HOUR, iso, SECOND } from "../../../api/platform/time.ts";
import { type Client, successes } from "../client.ts";
import type { Club } from "../club.ts";
import { SLOWEST_CALL } from "../world/fault-injector.ts";
import { SKEW } from "../world/uptime.ts";
import type { LoggedGame } from "./logs.ts";

const WAITING_LIMIT = 7 * DAY;

/** Longer than faults and backoff can together put a job off. */
const LEEWAY = HOUR;

/** A clock that ran out: a turn's, or with no player, that of a table which never filled. */
interface Expiry {
  readonly start: number;
  readonly limit: number;
  readonly at: number;
  readonly playerId?: string;
  /** What others gave the turn. It is part of the limit. */
  readonly added?: number;
}

function expiriesIn({ everyone, upgrade }: Club, { commits, states }: LoggedGame): Expiry[] {
  return commits.flatMap(({ events: [{ type, at: time, reason }] }, place) => {
    const { turn, seats, settings, createdAt } = states[place - 1] ?? states[0];
    const at = Date.parse(time);
    if (type === "turnTimedOut") {
      const added = (turn.addedSeconds ?? 0) * SECOND;
      const limit = settings.turnTimeoutSeconds * SECOND + added;
      return {
        start: Date.parse(turn.startedAt),
        limit,
        added,
        at,
        playerId: seats[turn.seat].player.id,
      };
    }
    // A host who is taken out of their games gives no reason either.
    if (everyone.some(({ id, wasShutOut }) => wasShutOut && id === seats[0].player?.id)) return [];
    if (upgrade?.halfRemoved.some((who) => upgrade.seen.players[who].id === seats[0].player?.id))
      return [];
    const expired =
      type === "gameCancelled" && !reason && at >= Date.parse(createdAt) + WAITING_LIMIT;
    return expired ? { start: Date.parse(createdAt), limit: WAITING_LIMIT, at } : [];
  });
}

/** A vacation as its player knows it: when it had surely begun, and between which times it ended. */
function vacationOf({ intents }: Client) {
  const [leaving, returning] = intents.filter(({ path }) => path === "/v1/me/vacation");
  if (!leaving) return null;
  const until = Date.parse(leaving.body.until);
  const [left] = successes(leaving);
  const [returned] = returning ? successes(returning) : [];
  return {
    from: left?.at ?? Number.POSITIVE_INFINITY,
    earliestEnd: Math.min(until, returning?.at ?? until),
    latestEnd: Math.min(until, (!leaving.inDoubt && returned?.at) || until),
  };
}

/** No clock ran out for time in which no server ran, or until a day after a vacation. Nor did one run on for long. */
export function checkDeadlines(club: Club, games: readonly LoggedGame[]): void {
  const { injector, uptime } = club.world;
  const { outageAfterMs } = club.hosting;
  const { stoppedAt = 0, foundAt, keptHeartbeat } = club.upgrade ?? {};
  const outages = uptime.outages.filter(({ from, to }) => to - from >= 2 * outageAfterMs);
  for (const game of games) {
    for (const { start, limit, added = 0, at, playerId } of expiriesIn(club, game)) {
      if (at <= stoppedAt) continue;
      const name = `The clock of ${game.id} ran out at ${iso(at)}`;
      const deadline = start + limit;
      assert(at >= deadline, `${name}, before its deadline.`);
      if (added > 0) injector.count("deadlines moved by extra time");
      // A heartbeat's time is read before its call, which may be slow.
      const lost = outages
        .map(({ from, to }) => Math.min(to, at) - Math.max(from, start) - SLOWEST_CALL - 2 * SKEW)
        .reduce((sum, ms) => sum + Math.max(0, ms), 0);
      // Release 0.1.0 kept no heartbeat, so only a deadline that fell while it was stopped shows the gap.
      const upgrade = start <= stoppedAt ? club.startedAt - start : 0;
      const unseen = start <= stoppedAt && !keptHeartbeat ? foundAt - start : 0;
      const missed = unseen > limit + 2 * outageAfterMs ? unseen - 2 * SKEW : 0;
      assert(at >= deadline + lost + missed, `${name}, and counted time in which no server ran.`);
      if (lost + missed > 0) injector.count("deadlines moved by an outage");

      const player =
        game.commits[0].options?.vacations && club.players.find(({ id }) => id === playerId);
      const vacation = player && !player.deletedAt && vacationOf(player);
      if (vacation && vacation.from + 2 * SKEW < deadline) {
        const soonest = vacation.earliestEnd + DAY - 2 * SKEW;
        assert(at >= soonest, `${name}, in a vacation or the day after it.`);
        if (soonest > deadline) injector.count("deadlines moved by a vacation");
      }
      if (player?.deletedAt) continue;
      const back = vacation ? vacation.latestEnd : (player?.awayUntil ?? 0);
      const owed = Math.max(deadline + upgrade, back + DAY + added);
      const latest = owed + uptime.downBetween(start, at) + LEEWAY;
      assert(at <= latest, `${name}, and should have by ${iso(latest)}.`);
    }
  }
}
