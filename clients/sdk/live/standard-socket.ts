import type { OpenSocket } from "./socket.ts";

/** `#platform-socket` outside Node. Null where there is no WebSocket. */
export async function platformSocket(): Promise<OpenSocket | null> {
  return typeof WebSocket === "undefined" ? null : (url) => new WebSocket(url);
}
