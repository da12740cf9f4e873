import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { connection, requireLogin } from "../account/connection.ts";
import type { Arguments } from "../arguments.ts";
import { printNotice } from "../terminal/output.ts";
import { AgentSession } from "./session.ts";
import { serverFor } from "./tools.ts";

/** Standard output is the protocol's. The process goes on until its client closes standard input. */
export async function mcp(given: Arguments): Promise<number> {
  const connected = await connection(given);
  const session = new AgentSession(requireLogin(connected), connected.server);
  serveStdio(() => serverFor(session), { onerror: ({ message }) => printNotice(message) });
  return 0;
}
