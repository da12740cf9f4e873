import { NODE_OUTAGE_AFTER } from "../../../api/features/clocks/outages.ts";
import { NO_SOCKETS } from "../../../api/features/live/sockets.ts";
import { createServices, type Services } from "../../../api/platform/contract/services.ts";
import type { World } from "../world/world.ts";
import { EXPLAINED, newProcess } from "./hosting.ts";

/** As `connect` makes it: it runs no job, and leaves those that it writes to a server's sweep. */
function commandProcess(world: World) {
  const defaults = {
    maxWaitSeconds: 0,
    sharedTable: !world.database.embedded,
    markCommits: true,
    outageAfterMs: NODE_OUTAGE_AFTER,
  };
  const { worker, host } = newProcess(world, defaults);
  const idle = { sockets: NO_SOCKETS, wake: async () => {}, afterResponse: () => {} };
  return { worker, host: { ...host, ...idle } };
}

/** Runs one of the host's commands under the faults, again and again until it ends well. */
export async function runCommand(world: World, command: (services: Services) => Promise<unknown>) {
  for (;;) {
    const { worker, host } = commandProcess(world);
    world.workers.push(worker);
    const ended = await worker
      .attempt(() => command(createServices(host)).then(() => true))
      .catch((error) => {
        if (!EXPLAINED.test(error.name)) throw error;
      });
    if (ended) return;
    await world.uptime.restored();
    await world.injector.clock.sleep(world.injector.rng.below(2000));
  }
}

/** For the checks: a process with a cold cache, whose calls take no time and never fail. */
export function auditor(world: World): Services {
  return createServices({ ...commandProcess(world).host, table: world.database.tableFor(null) });
}
