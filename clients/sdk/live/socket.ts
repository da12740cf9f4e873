/** As much of a standard WebSocket as the client uses. */
export interface Socket {
  send(text: string): void;
  close(): void;
  addEventListener(
    type: "open" | "message" | "close" | "error",
    listener: (event: object) => void,
  ): void;
}

export type OpenSocket = (url: string) => Socket;

const OWN_PORT_PATH = /\/v1\/stream\?.*/;

/**
 * A Node server takes the socket on the API's own port. So the address that has just reached the API
 * is used, which holds where the server's idea of its address doesn't, as on a LAN or in a tunnel.
 */
export function socketAddress(ticketUrl: string, baseUrl: string): string {
  const path = OWN_PORT_PATH.exec(ticketUrl)?.[0];
  return path ? baseUrl.replace(/^http/i, "ws").replace(/\/+$/, "") + path : ticketUrl;
}

export type Timer = ReturnType<typeof setTimeout>;

/** A timer that doesn't keep a Node process alive. */
export function backgroundTimer(run: () => void, ms: number): Timer {
  const timer = setTimeout(run, ms);
  Object(timer).unref?.();
  return timer;
}
