import { PROBLEMS, retryLater } from "../../platform/problem.ts";

declare module "../../platform/contract/services.ts" {
  interface Host {
    readonly sockets: Sockets;
  }
}

/** The host's WebSockets, by id. They may be held by this process, another, or a gateway. */
export interface Sockets {
  /** The `ws:` or `wss:` address, without a ticket, for a client whose links start with `baseUrl`. */
  url(baseUrl: string): string;
  /** Never waits for the reader. False where the socket is known to be closed. */
  send(id: string, text: string): Promise<boolean>;
  close(id: string): Promise<void>;
}

/** For a process that serves no streams. It can't tell that a socket is closed, so it forgets none. */
export const NO_SOCKETS: Sockets = {
  url() {
    throw retryLater(PROBLEMS.unavailable, "This server has no streams. Poll instead.", 600);
  },
  send: async () => true,
  close: async () => {},
};

/** A socket, and the token that it was opened with. */
export interface Stream {
  readonly id: string;
  readonly playerId: string;
  readonly tokenId: string;
  readonly openedAt: number;
  /** The address by which it came, on a Node server. */
  readonly baseUrl?: string | undefined;
}

/** Where a Node server takes upgrades. */
export const STREAM_PATH = "/v1/stream";

export function streamUrlAt(httpUrl: string): string {
  return httpUrl.replace(/^http/, "ws") + STREAM_PATH;
}
