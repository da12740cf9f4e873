import { once } from "node:events";
import { chmod, mkdir, rm } from "node:fs/promises";
import { createServer, type Socket } from "node:net";
import type { Logger } from "../../platform/logger.ts";
import { describeError } from "../../platform/logger.ts";
import type { Table } from "../../platform/table/table.ts";
import { linesOf } from "../lines.ts";
import { messageOf } from "../report.ts";
import { atSocketAddress, socketFile, socketFolder } from "./address.ts";
import type { Call, Reply } from "./protocol.ts";

/**
 * LevelDB lets one process in, so a server serves its table to operator commands over a local socket.
 * They do their own replaying, and cost the server only reads and writes. The result stops serving.
 */
export async function serveTable(
  table: Table,
  dataFolder: string,
  log: Logger,
): Promise<() => Promise<void>> {
  const callers = new Map<Socket, Promise<void>>();
  const server = createServer((socket) => {
    callers.set(
      socket,
      serveCaller(table, socket).finally(() => callers.delete(socket)),
    );
  });
  const report = (error: unknown): void =>
    log({ kind: "server", name: "operatorSocket", error: describeError(error) });
  try {
    await mkdir(socketFolder(dataFolder), { recursive: true, mode: 0o700 });
    await chmod(socketFolder(dataFolder), 0o700);
    // This process holds the database's lock, so a socket found here is a dead server's.
    await rm(socketFile(dataFolder), { force: true });
    await atSocketAddress(dataFolder, (address) => once(server.listen(address), "listening"));
    server.on("error", report);
  } catch (error) {
    // Some file systems can't hold a socket, and games can be played without one.
    report(error);
    return async () => {};
  }
  return async () => {
    server.close();
    for (const socket of callers.keys()) socket.destroy();
    await Promise.all(callers.values());
    await rm(socketFile(dataFolder), { force: true });
  };
}

async function serveCaller(table: Table, socket: Socket): Promise<void> {
  const running = new Set<Promise<void>>();
  const answer = async ({ id, ...call }: Call & { id: number }): Promise<void> => {
    const reply: Reply<unknown> = await perform(table, call).then(
      (result) => ({ id, result }),
      (error: unknown) => ({ id, error: messageOf(error) }),
    );
    if (socket.writable) socket.write(`${JSON.stringify(reply)}\n`);
  };
  socket.on("error", () => {});
  try {
    for await (const line of linesOf(socket.setEncoding("utf8"))) {
      const task: Promise<void> = answer(JSON.parse(line))
        .catch(() => void socket.destroy())
        .finally(() => running.delete(task));
      running.add(task);
    }
  } catch {
    // A broken connection or a foreign protocol ends only this caller.
    socket.destroy();
  }
  await Promise.all(running);
}

async function perform(table: Table, call: Call): Promise<unknown> {
  switch (call.method) {
    case "get":
      return table.get(...call.args);
    case "query":
      return table.query(...call.args);
    case "put":
      return table.put(...call.args);
    case "update":
      return table.update(...call.args);
    case "delete":
      return table.delete(...call.args);
    case "add":
      return table.add(...call.args);
    case "scan":
      return table.scan(...call.args);
    case "getMany":
      return table.getMany(...call.args);
  }
}
