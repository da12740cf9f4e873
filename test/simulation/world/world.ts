import { Database } from "./database.ts";
import { Edge } from "./edge.ts";
import type { FaultInjector } from "./fault-injector.ts";
import { Network } from "./network.ts";
import { Receivers } from "./receivers.ts";
import { Uptime } from "./uptime.ts";
import type { Worker } from "./worker.ts";

/** All that lies outside the server's own code. */
export interface World {
  readonly injector: FaultInjector;
  readonly database: Database;
  readonly receivers: Receivers;
  readonly edge: Edge;
  readonly network: Network;
  readonly uptime: Uptime;
  /** Every process, living or dead. */
  readonly workers: Worker[];
  /** What the workers have logged that no fault explains. */
  readonly errors: string[];
  /** Empty shards only make a sweep longer, so there are as few as the data allows. */
  dueShards: number;
  /** Pending while the servers are stopped. */
  restartsAllowed: Promise<void> | null;
}

export function createWorld(injector: FaultInjector, embedded: boolean): World {
  const workers: Worker[] = [];
  const database = new Database(injector, embedded, workers);
  const uptime = new Uptime(injector.clock, database.store);
  injector.clock.idleness = uptime;
  return {
    injector,
    database,
    receivers: new Receivers(injector),
    edge: new Edge(injector),
    network: new Network(injector),
    uptime,
    workers,
    errors: [],
    dueShards: injector.rng.pick([1, 1, 2]),
    restartsAllowed: null,
  };
}
