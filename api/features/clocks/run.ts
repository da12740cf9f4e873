import type { Command, GameState } from "../../../engine/index.ts";
import { isAutomatic } from "../../../engine/index.ts";
import type { JobKind } from "../../platform/contract/job-kind.ts";
import type { Services } from "../../platform/contract/services.ts";
import { paramsOf } from "../../platform/items/item-kind.ts";
import { reschedule } from "../../platform/jobs/due.ts";
import { fairQueue } from "../../platform/limits/fair-queue.ts";
import type { Item, Key } from "../../platform/table/table.ts";
import { HOUR, SECOND } from "../../platform/time.ts";
import { applyCommand } from "../games/commands/apply-command.ts";
import { hasHardBot, sponsorOf } from "../games/commands/automatic-moves.ts";
import { extensionOf } from "../games/deadlines.ts";
import type { Game, GameAt } from "../games/log/commit.ts";
import { detailsOf } from "../games/log/details.ts";
import { gameLog } from "../games/log/game-log.ts";
import { notify } from "../notifications/deliveries/notify.ts";
import { reminderOf } from "../notifications/notices/notices.ts";
import { copyAbsences } from "../vacations/absences.ts";
import { giveOutagesBack } from "./credit.ts";
import { gameJobs } from "./game-jobs.ts";
import { countdownOf } from "./timing.ts";

// These jobs need no lease: each ends in a conditional commit, so a second runner changes nothing.

/** A deadline that a vacation moved can come forward again, so its job never sleeps for longer. */
const VACATION_RECHECK = 6 * HOUR;

/** A sponsor's further jobs come back later, so that they leave the runners to others. */
const BACKLOG_OF_JOBS = 2;

function isDue(game: Game, now: number): boolean {
  const countdown = countdownOf(game, detailsOf(game));
  return countdown !== null && (countdown.reminder ?? countdown.end) <= now;
}

/** Before a clock reminds or runs out, it gets any time that it is owed, as for an outage. */
async function extendClock(services: Services, job: Item, loaded: Game): Promise<Game> {
  // The player may have gone away a moment ago, before the job has brought that here.
  const game =
    ((await copyAbsences(services, loaded)) && (await gameLog(services).load(loaded.id))) || loaded;
  const extended = await giveOutagesBack(services, job, game);
  return (extended && (await gameLog(services).load(game.id))) || game;
}

/** What is due in a game. Null has the server make only the moves that it owes. */
function dueCommand(game: Game, checked: GameState, now: number): Command | null {
  const { state } = game;
  const end = countdownOf(game, detailsOf(game))?.end ?? Number.POSITIVE_INFINITY;
  // Outages were given back to the clock that was running then, and to no later one.
  if (end > now || isAutomatic(state) || state.turnsStarted !== checked.turnsStarted) return null;
  return { type: state.status === "waiting" ? "cancel" : "timeOut" };
}

/** Sends the turn's reminder if it is time, and answers when the job should fire next. */
async function nextDueTime(
  services: Services,
  { sk }: Key,
  game: GameAt,
  now: number,
): Promise<number | null> {
  const { id, state } = game;
  if (sk.startsWith("chain"))
    return sk === `chain#${state.version}` && isAutomatic(state) ? retryTimeAfter(services) : null;
  const countdown = countdownOf(game, detailsOf(game));
  if (!countdown || (sk === "expiry") !== (countdown.reminder === null)) return null;
  if (countdown.reminder === null) return countdown.end;
  const away = extensionOf(state, detailsOf(game)).vacation > 0;
  const soonest = (time: number): number => (away ? Math.min(time, now + VACATION_RECHECK) : time);
  if (now < countdown.reminder) return soonest(countdown.reminder);
  // A reminder's time is its id, so none is sent twice. A vacation moves that time, and an outage doesn't.
  const reminder = reminderOf(id, state, (away ? countdown : countdownOf(game))?.reminder ?? now);
  if (reminder) await notify(services, reminder);
  // A deadline that has passed here belongs to a move that the server still owes.
  return countdown.end > now ? soonest(countdown.end) : retryTimeAfter(services);
}

/** With jitter, so that many jobs that are put off together don't return together. */
function retryTimeAfter({ now, random }: Services): number {
  return now() + SECOND + random(1).readUInt8() * 8;
}

async function runGameJob(services: Services, item: Item): Promise<void> {
  const now = services.now();
  const loaded = await gameLog(services).load(paramsOf(gameJobs, item).game);
  if (!loaded) return reschedule(services, item, null);
  const { state } = loaded;
  if (
    hasHardBot(state) &&
    fairQueue(services).backlogOf(sponsorOf({ events: [], state })) >= BACKLOG_OF_JOBS
  ) {
    return reschedule(services, item, retryTimeAfter(services));
  }
  const current = isDue(loaded, now) ? await extendClock(services, item, loaded) : loaded;
  const { game } = await applyCommand(services, current, {
    command: (newest) => dueCommand(newest, state, now),
  });
  return reschedule(services, item, await nextDueTime(services, item, game, now));
}

export const gameJob: JobKind = {
  item: gameJobs,
  name: ({ sk }) => sk.replace(/#.*/, ""),
  isClock: ({ sk }) => sk === "clock",
  run: runGameJob,
};
