import type { ClientFrame, ServerFrame } from "../types.ts";
import { backgroundTimer, type Socket, type Timer } from "./socket.ts";

/** API Gateway closes a socket after 10 idle minutes. */
export const PING_AFTER_MS = 270_000;
const ANSWER_WITHIN_MS = 10_000;

/** One socket, from its handshake to its close. */
export interface Session {
  send(frame: ClientFrame): void;
  /** Ends the session unless the server answers in time. */
  ping(): void;
  /** Changes how long the server may be silent before it is pinged. */
  setPingAfter(ms: number): void;
  /** Nothing is reported after this. */
  close(): void;
}

export function startSession(
  socket: Socket,
  onFrame: (frame: ServerFrame) => void,
  onEnd: () => void,
): Session {
  let state: "opening" | "open" | "closed" = "opening";
  let timer: Timer | undefined;
  let pingAfterMs = PING_AFTER_MS;
  /** Null while an answer is awaited. */
  let answeredAt: number | null = null;
  let heardAt = 0;

  function after(ms: number, run: () => void): void {
    clearTimeout(timer);
    timer = backgroundTimer(run, ms);
  }
  function send(frame: ClientFrame): void {
    if (state === "open") socket.send(JSON.stringify(frame));
  }
  function ping(): void {
    if (answeredAt === null) return;
    answeredAt = null;
    send({ type: "ping" });
    after(ANSWER_WITHIN_MS, end);
  }

  function setPingAfter(ms: number): void {
    pingAfterMs = ms;
    if (answeredAt === null) return;
    const dueAt = Math.min(answeredAt + PING_AFTER_MS, heardAt + ms);
    after(Math.max(0, dueAt - Date.now()), ping);
  }
  function close(): void {
    state = "closed";
    clearTimeout(timer);
    socket.close();
  }
  function end(): void {
    if (state === "closed") return;
    close();
    onEnd();
  }

  after(ANSWER_WITHIN_MS, end);
  socket.addEventListener("open", () => {
    if (state === "opening") state = "open";
    send({ type: "hello" });
  });
  socket.addEventListener("message", (event) => {
    const frame = state === "open" && "data" in event && parse(String(event.data));
    if (!frame) return;
    // API Gateway sends a frame with no type when it drops one of ours, and doesn't say which.
    // A new socket sends every `watch` again.
    if (!frame.type) return end();
    heardAt = Date.now();
    if (frame.type === "ready" || frame.type === "pong") answeredAt = heardAt;
    setPingAfter(pingAfterMs);
    onFrame(frame);
  });
  socket.addEventListener("close", end);
  socket.addEventListener("error", end);
  return { send, ping, setPingAfter, close };
}

/** Parses without validating: openapi.yaml defines the shape. */
function parse(text: string): ServerFrame | null {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
