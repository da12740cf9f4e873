import type { OpenSocket } from "./socket.ts";
import { platformSocket as standardSocket } from "./standard-socket.ts";

/**
 * `#platform-socket` under Node. Node 20 has no WebSocket, and that of later versions keeps the
 * process alive, which an iterator that a program has dropped must not.
 */
export async function platformSocket(): Promise<OpenSocket | null> {
  // `ws` fails to load in an ES module bundle that has no `require`.
  const ws = await import("ws").catch(() => null);
  if (!ws) return standardSocket();
  return (url) => new ws.WebSocket(url).once("upgrade", (response) => response.socket.unref());
}
