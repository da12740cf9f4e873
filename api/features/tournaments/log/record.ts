import type { Services } from "../../../platform/contract/services.ts";
import { keyReused } from "../../../platform/http/idempotency-key.ts";
import { inTurn } from "../../../platform/limits/in-turn.ts";
import type { Charge } from "../../../platform/limits/quotas.ts";
import { spendOn } from "../../../platform/limits/quotas.ts";
import { Problem } from "../../../platform/problem.ts";
import { LOST_RACE, retryLostRaces } from "../../../platform/table/conditional-writes.ts";
import type { Item } from "../../../platform/table/table.ts";
import { iso } from "../../../platform/time.ts";
import type { RequestKey } from "../../games/log/receipts.ts";
import type { Command } from "../decider/decide.ts";
import { decide } from "../decider/decide.ts";
import { TOURNAMENT_PROBLEMS } from "../problems.ts";
import type { Tournament } from "./tournament-log.ts";
import { append, loadTournament } from "./tournament-log.ts";

export interface Change {
  readonly key?: RequestKey | null;
  /** Called again after each lost race, and may throw a Problem. Null changes nothing. */
  command(tournament: Tournament): Command | null | Promise<Command | null>;
  /** What its commit counts against. */
  readonly charges?: readonly Charge[];
}

export interface Recorded {
  readonly tournament: Tournament;
  /** Its commit, which is still to be followed up. Null where it made none. */
  readonly item: Item | null;
  readonly repeated: boolean;
}

/** Whether the key has made a commit. Throws where that was another request. */
export function isRepeat({ commits }: Tournament, given: RequestKey | null): boolean {
  const first = commits.find(
    ({ key }) => given && key?.owner === given.owner && key.key === given.key,
  );
  if (first && first.key?.request !== given?.request) throw keyReused();
  return first !== undefined;
}

/** Every change to a tournament goes through here: decide, append, and after a lost race, decide again. */
export function record(services: Services, loaded: Tournament, change: Change): Promise<Recorded> {
  const { key = null, charges = [] } = change;
  async function attempt(): Promise<Recorded | typeof LOST_RACE> {
    const tournament = (await loadTournament(services, loaded.id)) ?? loaded;
    if (isRepeat(tournament, key)) return { tournament, item: null, repeated: true };
    const command = await change.command(tournament);
    // Servers' clocks differ a little, and a log's time must not run backwards.
    const at = iso(Math.max(services.now(), Date.parse(tournament.state.updatedAt)));
    const decision = command && decide(tournament.state, command, at);
    if (decision && !decision.ok)
      throw new Problem(TOURNAMENT_PROBLEMS[decision.code], decision.detail);
    if (!decision?.events.length) return { tournament, item: null, repeated: false };
    const commit = { at, events: decision.events, key: key ?? undefined };
    const appended = await spendOn(services, charges, () =>
      append(services, tournament.id, tournament, commit),
    );
    return appended ? { ...appended, repeated: false } : LOST_RACE;
  }
  // A link that is sent to a club brings many entries at once.
  return inTurn(services, `tournament ${loaded.id}`, () => retryLostRaces(attempt));
}
