import { heartbeat, NODE_OUTAGE_AFTER } from "../../../api/features/clocks/outages.ts";
import { relay, relayedFrames, socketId } from "../../../api/features/live/relay.ts";
import { receiveFrame } from "../../../api/features/live/session.ts";
import { directory } from "../../../api/features/live/streams.ts";
import { redeemTicket } from "../../../api/features/live/tickets.ts";
import { randomId } from "../../../api/platform/ids.ts";
import { JobScheduler } from "../../../api/platform/jobs/scheduler.ts";
import { SECOND } from "../../../api/platform/time.ts";
import type { Accept } from "../world/network.ts";
import type { World } from "../world/world.ts";
import { type Hosting, type Process, pool, serving } from "./hosting.ts";

/** A server holds its own sockets, which die with it, and on a shared table reaches the others' by the relay. */
function nodeServer({ database: { store }, network, uptime }: World, process: Process) {
  const { worker, host } = process;
  const serverId = randomId(host.random);
  const relayed = host.settings.sharedTable ? relay(host, serverId, network) : null;
  const scheduler = new JobScheduler({ ...host, sockets: relayed ?? network }, heartbeat);
  const { services } = scheduler;
  const held = new Set<string>();
  const logFailure = (error: unknown) =>
    services.log({ kind: "server", name: "stream", error: String(error) });
  let serial = 0;

  const accept: Accept = async (ticket) => {
    const id = socketId(serverId, serial++);
    const stream = await worker.attempt(() => redeemTicket(services, ticket, id)).catch(() => null);
    if (!stream) return null;
    held.add(id);
    let work = Promise.resolve();
    const enqueue = (step) => {
      work = work.then(() => worker.attempt(step)).catch(logFailure);
    };
    return {
      id,
      receive: (text) => enqueue(() => receiveFrame(services, stream, text)),
      closed: () => held.delete(id) && enqueue(() => directory(services).remove(stream)),
    };
  };
  const inbox = { pk: relayedFrames.partition({ server: serverId }), limit: 1 };
  let reading = false;
  // The server polls its inbox. Only the polls that would find something are made.
  async function readInbox({ pk }) {
    if (pk !== inbox.pk || reading) return;
    reading = true;
    while (store.query(inbox).length > 0) {
      await uptime.restored();
      await worker.wait(SECOND / 2);
      await relayed.deliver().catch(logFailure);
    }
    reading = false;
  }

  worker.onDeath(() => {
    held.forEach(network.close);
    store.onWrite.delete(readInbox);
  });
  if (relayed) store.onWrite.add(readInbox);
  scheduler.start();
  return { ...serving(process, services), accept };
}

/** Node servers: each marks its commits, reacts to them itself, and has timers and a sweep. */
export function nodeHosting(world: World, servers: number): Hosting {
  const defaults = {
    maxWaitSeconds: 25,
    sharedTable: servers > 1,
    markCommits: true,
    outageAfterMs: NODE_OUTAGE_AFTER,
  };
  const anyServer = pool(world, servers, defaults, (process) => nodeServer(world, process));
  return {
    serve: (request) => anyServer().serve(request),
    accept: (ticket) => anyServer().accept(ticket),
    outageAfterMs: defaults.outageAfterMs,
  };
}
