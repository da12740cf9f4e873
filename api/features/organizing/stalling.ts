import type { Services } from "../../platform/contract/services.ts";
import { DAY, SECOND } from "../../platform/time.ts";
import { gameJobs } from "../clocks/game-jobs.ts";
import { outagesFor } from "../clocks/outages.ts";
import type { Game } from "../games/log/commit.ts";
import { gameLog } from "../games/log/game-log.ts";
import { seatsThatNeverMoved } from "../games/log/never-moved.ts";
import { loadVacations, NO_VACATIONS } from "../vacations/vacation.ts";

/** How long a player must have held a game up before it has stalled. */
export const STALLED_AFTER = { withoutMoving: DAY, otherwise: 30 * DAY } as const;

/** The time since the turn began, less its player's vacations and the server's outages. */
async function timeHeldUp(
  services: Services,
  { id, options }: Game,
  playerId: string,
  startedAt: number,
): Promise<number> {
  const clock = await services.table.get(gameJobs.key({ game: id, job: "clock" }));
  const [{ taken }, outages] = await Promise.all([
    options?.vacations ? loadVacations(services.table, playerId) : NO_VACATIONS,
    outagesFor(services, clock),
  ]);
  const now = services.now();
  const excused = [...taken.map(({ from, until }) => ({ from, to: until })), ...outages].sort(
    (a, b) => a.from - b.from,
  );
  let [held, countedUntil] = [0, startedAt];
  for (const { from, to } of excused) {
    held += Math.max(0, from - countedUntil);
    countedUntil = Math.max(countedUntil, to);
  }
  return held + Math.max(0, now - countedUntil);
}

/** The seat whose player has stalled the game, if one has. Extra time that they were given doesn't count. */
export async function stallingSeat(services: Services, game: Game): Promise<number | null> {
  const { turn, seats } = game.state;
  const awaited = turn && seats[turn.seat]?.player;
  if (!turn || !awaited) return null;
  const given = (turn.addedSeconds ?? 0) * SECOND;
  const heldUp = (await timeHeldUp(services, game, awaited.id, Date.parse(turn.startedAt))) - given;
  if (heldUp < STALLED_AFTER.withoutMoving) return null;
  if (heldUp >= STALLED_AFTER.otherwise) return turn.seat;
  const log = gameLog(services).pages(game, seats[turn.seat]?.tenures?.present.from);
  const idle = await seatsThatNeverMoved(log, [turn.seat]);
  return idle.size > 0 ? turn.seat : null;
}

/** Whether a seat's player has missed a turn and not been back since, or has stalled the game. */
export async function isAbsent(services: Services, game: Game, seat: number): Promise<boolean> {
  return !!game.state.seats[seat]?.timeouts || (await stallingSeat(services, game)) === seat;
}
