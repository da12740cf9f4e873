import { setImmediate, setTimeout } from "node:timers/promises";
import type { Feature } from "../../feature.ts";
import { pooledRandom, type Random } from "../ids.ts";
import type { Logger, LogLine } from "../logger.ts";
import type { Sender } from "../outbound/message.ts";
import type { ServerSettings } from "../settings/settings.ts";
import type { Table } from "../table/table.ts";
import type { DueJob } from "./job-kind.ts";

/** What a host provides. */
export interface Host {
  readonly features: readonly Feature[];
  readonly table: Table;
  readonly settings: ServerSettings;
  readonly log: Logger;
  /** Milliseconds since 1970. */
  readonly now: () => number;
  readonly random: Random;
  /** Where games get their seeds, in place of `random`. A test gives one, to be dealt the same cards in every run. */
  readonly dealing?: Random | undefined;
  /** Yields to the event loop, in the midst of long work. */
  readonly pause: () => Promise<void>;
  /** Yields for a moment, and answers whether the event loop ran out of work in it. */
  readonly checkIdle: () => Promise<boolean>;
  readonly send: Sender;
  /** Asks for a job to be run when it is due. It never fails: the sweep makes up for a lost call. */
  readonly wake: (job: DueJob) => Promise<void>;
  /**
   * Offers the host a delivery's first attempt, to make beside its other work. False where it has no
   * room. Where the attempt throws, the host must have its commit applied again.
   */
  readonly offerAttempt?: (destination: string, attempt: () => Promise<void>) => boolean;
  /** Fires when the process begins to stop. Long work calls its `throwIfAborted`, and stays due. */
  readonly stopping?: AbortSignal;
  /** Runs a task once the request is answered. A host may drop it, so the table must record it too. */
  readonly afterResponse: (task: Task) => void;
}

export interface Task {
  /** Logged, with the error, if the task fails. */
  readonly line: LogLine;
  run(): Promise<void>;
}

export interface Services extends Host {
  /** The process's own services, which are not tied to a request. */
  readonly process: () => Services;
  /** In a request, while rates are limited. */
  readonly admission?: RequestPlace;
}

/** A request's place among the few that its caller may have under way. */
export interface RequestPlace {
  /** Gives it up, before a wait that is bounded in another way. */
  stepAside(): void;
  /** Keeps it until one more `end`, for an answer that is still being made as it is sent. */
  extend(): void;
  end(): void;
}

export function createServices(host: Host): Services {
  const services: Services = { ...host, process: () => services };
  return services;
}

/** State that a feature keeps between requests, such as a cache. It is created on first use. */
export function perProcess<State>(
  create: (services: Services) => State,
): (services: Services) => State {
  const states = new WeakMap<object, State>();
  return (services) => {
    const known = states.get(services.process);
    if (known !== undefined) return known;
    const state = create(services.process());
    states.set(services.process, state);
    return state;
  };
}

/** The real clock and random source, which only tests replace. */
export const SYSTEM: Pick<Host, "now" | "random" | "pause" | "checkIdle"> = {
  now: Date.now,
  random: pooledRandom(),
  pause: () => setImmediate(),
  async checkIdle() {
    const before = performance.nodeTiming.idleTime;
    await setTimeout(2);
    return performance.nodeTiming.idleTime - before > 0.5;
  },
};
