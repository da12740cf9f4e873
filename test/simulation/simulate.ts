import assert from "node:assert/strict";
import { hash } from "node:crypto";
import { migrate } from "../../api/migrations/run.ts";
import { dueAtOf } from "../../api/platform/jobs/due.ts";
import { SECOND } from "../../api/platform/time.ts";
import { banPlayer } from "./activities/ban.ts";
import { deleteAccount } from "./activities/deletion.ts";
import { receiveGuests } from "./activities/guests/all.ts";
import { oversee } from "./activities/organize.ts";
import { sufferOutage } from "./activities/outage.ts";
import { rename } from "./activities/rename.ts";
import { holdTable } from "./activities/table.ts";
import { talk } from "./activities/talk.ts";
import { reuseTicket } from "./activities/ticket.ts";
import { playOn, restoreRelease, welcomeBack } from "./activities/upgrade.ts";
import { goOnVacation } from "./activities/vacation.ts";
import { audit } from "./audit.ts";
import { Club } from "./club.ts";
import { awsHosting } from "./hosting/aws.ts";
import type { Hosting } from "./hosting/hosting.ts";
import { nodeHosting } from "./hosting/node.ts";
import { auditor } from "./hosting/operator.ts";
import { drawPlan, type Needs, type Plan } from "./plan.ts";
import { Expiry } from "./world/expiry.ts";
import { FaultInjector, type Tally } from "./world/fault-injector.ts";
import { useScheduler } from "./world/timers.ts";
import { createWorld, type World } from "./world/world.ts";

export interface Run {
  readonly seed: number;
  /** Its hosting and its activities. */
  readonly setting: string;
  /** The first check that failed. */
  readonly failure: string | null;
  readonly tally: Tally;
  /** A hash of the table's final contents. */
  fingerprint(): string;
}

const HOSTINGS: readonly [name: string, start: (world: World) => Hosting][] = [
  ["AWS", awsHosting],
  ["one Node server, embedded storage", (world) => nodeHosting(world, 1)],
  ["AWS", awsHosting],
  ["three Node servers on one table", (world) => nodeHosting(world, 3)],
];

const MOST_STEPS = 200_000;

async function playGames(club: Club): Promise<void> {
  const { rng } = club.world.injector;
  const { players, organizer } = club;
  const others = [...players].reverse().slice(0, rng.between(2, 3));
  await Promise.all([
    club.does("upgrade") && playOn(club),
    (organizer || !club.does("upgrade")) &&
      holdTable(club, organizer ?? players[0], club.starters, club.does("wholeGame")),
    club.does("secondGame") && holdTable(club, others[0], others),
  ]);
  club.endPlay();
}

async function story(world: World, plan: Plan, start: (world: World) => Hosting): Promise<void> {
  const { injector, uptime, database } = world;
  const { rng, clock } = injector;
  if (plan.activities.has("expiry"))
    database.expiry = new Expiry(injector, database.store, world.errors);
  const upgrade =
    plan.activities.has("upgrade") && (await restoreRelease(world, start === awsHosting));
  if (!upgrade) {
    await migrate(auditor(world), () => {});
    uptime.skippedTo(clock.now);
  }
  const club = new Club(world, start(world), plan);
  if (upgrade) welcomeBack(club, upgrade);
  await club.gather();

  injector.enabled = true;
  await Promise.all([
    playGames(club),

    receiveGuests(club),
    club.does("organizer") && oversee(club),
    club.does("vacation") && goOnVacation(club),
    club.does("expiry") && reuseTicket(club),
    club.does("talk") && talk(club),
    club.does("deletion") && deleteAccount(club),
    club.does("ban") && banPlayer(club),
    club.does("rename") && rename(club),
    club.does("outage") && sufferOutage(club, database.embedded),
  ]);
  // Clocks and deliveries go on under faults for a while, with nobody watching.
  await clock.sleep(rng.below(8 * SECOND));
  injector.enabled = false;
  await uptime.restored();
  await audit(club);
}

function describeStall({ database, errors }: World): string {
  const jobs = database.store.all().filter((item) => dueAtOf(item) !== null);
  return `The run never ends. Jobs: ${jobs.map(({ pk, sk }) => `${pk} ${sk}`)}. ${errors[0] ?? ""}`;
}

/** The seed decides everything, so the same seed gives the same run. One runs at a time. */
export async function simulate(seed: number, needs?: Needs): Promise<Run> {
  const injector = new FaultInjector(seed, needs);
  useScheduler(injector.clock);
  const [name, start] = HOSTINGS[seed % HOSTINGS.length];
  const plan = drawPlan(seed, injector.rng, needs);
  const world = createWorld(injector, name.includes("embedded"));
  const failure = await injector.clock
    .run(() => story(world, plan, start), MOST_STEPS)
    .then(
      (ended) => (ended ? null : describeStall(world)),
      (error) => (error instanceof assert.AssertionError ? error.message : error.stack),
    );
  for (const activity of plan.activities) injector.count(`seeds with ${activity}`);
  return {
    seed,
    setting: [name, ...plan.activities].join("; "),
    failure,
    tally: { ...injector.tally, steps: injector.clock.steps },
    fingerprint: () => hash("sha256", JSON.stringify(world.database.store.all())),
  };
}
