import type { Services } from "../../platform/contract/services.ts";
import type { Infer } from "../../platform/http/schema.ts";
import { derivedId, randomId } from "../../platform/ids.ts";
import { spendOn } from "../../platform/limits/quotas.ts";
import type { FieldError } from "../../platform/problem.ts";
import { invalid, Problem } from "../../platform/problem.ts";
import { Contended } from "../../platform/table/conditional-writes.ts";
import { DAY, iso } from "../../platform/time.ts";
import { requestKey } from "../games/log/receipts.ts";
import { TURN_TIMEOUT } from "../games/schemas/requests.ts";
import { waitForDuplicate } from "../games/seating/duplicates.ts";
import { requestedSettings } from "../games/seating/new-game.ts";
import type { Account } from "../players/account.ts";
import type { Terms } from "./decider/state.ts";
import { ADVANCE, GROUP_SIZE, LONGEST_WAIT, TOURNAMENT_QUOTAS } from "./limits.ts";
import type { Recorded } from "./log/record.ts";
import { isRepeat } from "./log/record.ts";
import { append, loadTournament, withCommit } from "./log/tournament-log.ts";
import { withPlace } from "./places.ts";
import { followed } from "./running/follow.ts";
import type { newTournament } from "./schemas/requests.ts";

type Request = Infer<typeof newTournament>;

function errorsIn(body: Request, now: number): FieldError[] {
  const { format, groupSize = GROUP_SIZE.default, advance = ADVANCE.default, startsAt } = body;
  const errors: FieldError[] = [];
  for (const field of ["groupSize", "advance"] as const) {
    if (format !== "groups" && body[field] !== undefined)
      errors.push({
        pointer: `/${field}`,
        detail: "Give it with the format groups, or leave it out.",
      });
  }
  if (format === "groups" && advance >= groupSize)
    errors.push({ pointer: "/advance", detail: `Give fewer than the ${groupSize} of a group.` });
  const wait = startsAt === undefined ? null : Date.parse(startsAt) - now;
  if (wait !== null && (wait <= 0 || wait > LONGEST_WAIT))
    errors.push({
      pointer: "/startsAt",
      detail: `Give a time within the next ${LONGEST_WAIT / DAY} days.`,
    });
  return errors;
}

/** The terms in full, so that a later default changes no tournament. */
function requestedTerms(body: Request, organizer: Account, now: number): Terms {
  const errors = errorsIn(body, now);
  if (errors.length > 0) throw invalid(...errors);
  const { name, format, visibility = "private", startsAt, game = {} } = body;
  const { turnTimeoutSeconds = TURN_TIMEOUT.default, rated = false, vacations = false } = game;
  const { rules, onTimeout } = requestedSettings(
    { ...game, turnTimeoutSeconds },
    organizer,
    "/game",
  );
  const { talk = visibility === "private" } = game;
  const { groupSize: size = GROUP_SIZE.default, advance = ADVANCE.default } = body;
  return {
    name,
    format,
    visibility,
    game: { rules, turnTimeoutSeconds, onTimeout, rated, vacations, talk },
    startsAt: startsAt === undefined ? null : iso(Date.parse(startsAt)),
    groups: format === "groups" ? { size, advance } : null,
  };
}

/** Creates the tournament that a player asks for, or finds the one that their idempotency key made. */
export async function createTournament(
  services: Services,
  organizer: Account,
  body: Request,
  idempotencyKey: string | null,
): Promise<Recorded> {
  const key = requestKey(`${organizer.id}/create`, idempotencyKey, body);
  // A repeat derives the same id, and so finds the first request's commit. A game's key derives another.
  const id =
    idempotencyKey === null
      ? randomId(services.random)
      : derivedId(`${organizer.secret} tournament`, idempotencyKey);
  async function findRepeat(): Promise<Recorded | null> {
    const found = key && (await loadTournament(services, id));
    const first = found && isRepeat(found, key) && found.commits[0];
    return first ? { tournament: withCommit(id, null, first), item: null, repeated: true } : null;
  }
  async function create(): Promise<Recorded | null> {
    const terms = requestedTerms(body, organizer, services.now());
    const secret = randomId(services.random);
    const commit = {
      at: iso(services.now()),
      events: [{ type: "created", terms, organizer: organizer.id, secret } as const],
      key: key ?? undefined,
    };
    const charge = { quota: TOURNAMENT_QUOTAS.tournaments, subject: organizer.id };
    try {
      const appended = await withPlace(services, organizer.id, id, async (claim) => {
        await claim();
        return spendOn(services, [charge], () => append(services, id, null, commit));
      });
      return appended && (await followed(services, { ...appended, repeated: false }));
    } catch (error) {
      // A copy of this request may have taken the last of the quota.
      if (!key || !(error instanceof Problem)) throw error;
      await waitForDuplicate(services, organizer.id);
      const repeat = await findRepeat();
      if (repeat) return repeat;
      throw error;
    }
  }
  const created = (await findRepeat()) ?? (await create()) ?? (await findRepeat());
  if (!created) throw new Contended();
  return created;
}
