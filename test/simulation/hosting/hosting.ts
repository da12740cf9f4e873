import type { Hono } from "hono";
import { FEATURES } from "../../../api/app.ts";
import type { Host, Services } from "../../../api/platform/contract/services.ts";
import { createApi } from "../../../api/platform/http/api.ts";
import type { HostDefaults } from "../../../api/platform/settings/settings.ts";
import { readSettings } from "../../../api/platform/settings/settings.ts";
import type { Accept } from "../world/network.ts";
import { SKEW } from "../world/uptime.ts";
import { Worker } from "../world/worker.ts";
import type { World } from "../world/world.ts";
import { withSharedRouter } from "./shared-router.ts";

export interface Served {
  readonly response: Response;
  readonly text: string;
}

export interface Hosting {
  /** Null where the connection is refused or cut. */
  serve(request: Request): Promise<Served | null>;
  readonly accept: Accept;
  /** A shorter gap doesn't count as an outage. */
  readonly outageAfterMs: number;
}

export interface Process {
  readonly worker: Worker;
  readonly host: Omit<Host, "wake" | "afterResponse" | "sockets">;
}

export const PUBLIC_URL = "https://cards.example";

export const EXPLAINED = /^(TableUnavailable|Contended|QueueUnavailable|GatewayUnavailable)/;

export function newProcess(world: World, defaults: Omit<HostDefaults, "publicUrl">): Process {
  const { injector, database, receivers, errors, dueShards } = world;
  const worker = new Worker(injector);
  const skew = injector.rng.between(-SKEW, SKEW);
  const host: Process["host"] = {
    features: FEATURES,
    send: world.edge.senderFor(worker, receivers.senderFor(worker)),
    mailer: world.edge.mailerFor(worker),
    table: database.tableFor(worker),
    settings: { ...readSettings({}, { ...defaults, publicUrl: PUBLIC_URL }), dueShards },
    log: ({ error }) => void (error && !EXPLAINED.test(error) && errors.push(error)),
    now: () => injector.clock.now + skew,
    random: injector.rng.bytes,
    pause: () => worker.wait(0),
    checkIdle: async () => true,
  };
  return { worker, host };
}

/** A pool that replaces each dead worker with a cold one, and hands out one at random. */
export function pool<Running>(
  world: World,
  size: number,
  defaults: Omit<HostDefaults, "publicUrl">,
  start: (process: Process) => Running,
): () => Process & Running {
  const { injector, uptime, workers } = world;
  const { clock, rng } = injector;
  const running: (Process & Running)[] = [];
  const fill = (place: number) => {
    const process = newProcess(world, defaults);
    running[place] = { ...process, ...start(process) };
    workers.push(process.worker);
    process.worker.onDeath(async () => {
      if (size === 1) uptime.begin();
      await clock.sleep(rng.between(50, 5000));
      await world.restartsAllowed;
      if (size === 1) uptime.end();
      fill(place);
    });
  };
  for (let place = 0; place < size; place++) fill(place);
  return () => rng.pick(running);
}

export function serving({ worker }: Process, services: Services): Pick<Hosting, "serve"> {
  let api: Hono | undefined;
  return {
    serve(request) {
      api ??= withSharedRouter(
        createApi(services, {
          arrivalOf: () => ({ address: "192.0.2.1" }),
          requestIdOf: () => "simulated",
        }),
      );
      return worker.attempt(async () => {
        const response = await api.fetch(request);
        return { response, text: await response.text() };
      });
    },
  };
}
