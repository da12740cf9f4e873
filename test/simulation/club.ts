import type { Upgrade } from "./activities/upgrade.ts";
import type { LoggedGame } from "./checks/logs.ts";
import { Client } from "./client.ts";
import { Follower } from "./follower.ts";
import type { Hosting } from "./hosting/hosting.ts";
import type { Activity, Plan } from "./plan.ts";
import type { World } from "./world/world.ts";

/** The space keeps a name from occurring in an id by chance. */
const NAMES = ["Ada Quill", "Bea Marsh", "Cy Thorne"];

/** The people of one run, and what the checks must know of their doings. */
export class Club {
  readonly world: World;
  readonly hosting: Hosting;
  readonly plan: Plan;
  readonly startedAt: number;
  readonly players: Client[] = [];
  /** Never takes a seat. */
  organizer: Client | null = null;
  /** Those whom an activity has brought. They sit at none of the club's tables. */
  readonly guests: Client[] = [];
  /** Brought too, but no other activity touches them. */
  readonly strangers: Client[] = [];
  /** What activities have left to be checked at the end. */
  readonly checks: ((games: readonly LoggedGame[]) => void)[] = [];
  readonly followers: Follower[] = [];
  /** The games that are being played. */
  readonly tables: { id: string; host: Client }[] = [];
  /** The games that the release's data held, as their number of events. */
  readonly inherited = new Map<string, number>();
  /** The release whose data the table began with. */
  upgrade: Upgrade | null = null;

  #cues: { left: number; go(): void }[] = [];
  #playing = true;

  constructor(world: World, hosting: Hosting, plan: Plan) {
    this.world = world;
    this.hosting = hosting;
    this.plan = plan;
    this.startedAt = world.injector.clock.now;
  }

  get everyone(): Client[] {
    return [...this.players, ...(this.organizer ? [this.organizer] : []), ...this.guests];
  }

  /** Those who sit down at the first table. A substitute waits beside it. */
  get starters(): Client[] {
    return this.does("substitute") ? this.players.slice(0, 2) : this.players;
  }

  does(activity: Activity): boolean {
    return this.plan.activities.has(activity);
  }

  /** Signs up whoever is missing, and adds their webhooks and followers. */
  async gather(): Promise<void> {
    const { rng, clock } = this.world.injector;
    const signUp = async (name: string) => {
      const client = new Client(this.world, this.hosting);
      await client.signUp(name);
      if (this.does("webhooks") && rng.happens(0.7)) await client.addWebhook();
      return client;
    };
    const missing = NAMES.slice(
      this.players.length,
      this.does("substitute") || rng.happens(this.does("wholeGame") ? 0.1 : 0.33) ? 3 : 2,
    );
    this.players.push(...(await Promise.all(missing.map(signUp))));
    if (this.does("organizer")) this.organizer = await signUp("Olga Finch");
    if (this.does("followers")) {
      for (const client of new Set([rng.pick(this.everyone), rng.pick(this.everyone)]))
        this.followers.push(new Follower(this.world, this.hosting, client));
    }
    // Clocks differ, and a webhook isn't told of what seems older than itself.
    await clock.sleep(500);
    for (const client of this.everyone) client.onAnswer = () => this.#cue(1);
  }

  /** Resolves after a random number of answers, so that it falls within the play however slow that is. */
  async atSomePoint(): Promise<void> {
    const { rng, clock } = this.world.injector;
    const left = rng.between(0, this.plan.latestCue);
    if (this.#playing && left > 0) await new Promise<void>((go) => this.#cues.push({ left, go }));
    await clock.sleep(rng.below(rng.pick([30, 300])));
  }

  endPlay(): void {
    this.#playing = false;
    this.#cue(this.plan.latestCue);
  }

  #cue(answers: number): void {
    for (const cue of this.#cues) cue.left -= answers;
    for (const { left, go } of this.#cues) if (left <= 0) go();
    this.#cues = this.#cues.filter(({ left }) => left > 0);
  }
}
