import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { StreamNotice, Subscription } from "../../sdk/index.ts";
import { serverNow } from "../../viewer/server-clock.ts";
import { onChange } from "../browser/on-change.ts";
import { visible } from "../browser/presence.ts";
import { api, ownClient, session } from "../session/session.ts";
import { checkServer, comebacks, lastAnswerAt } from "./connection.ts";

/** Whether frames are coming. Each time that it turns true, some may have been missed. */
export const streaming = signal(false);

const listeners = new Set<(frame: StreamNotice) => void>();

/** Hears each frame, until the returned function is called. */
export function onFrame(listener: (frame: StreamNotice) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function onNotice(notice: StreamNotice): void {
  if (notice.type === "live" || notice.type === "down") streaming.value = notice.type === "live";
  if (notice.type === "down") checkServer();
  for (const listener of listeners) listener(notice);
}

/** Keeps the signed-in player's stream open, whichever screen shows, and in a hidden tab too. */
export function startStream(): void {
  let subscription: Subscription | null = null;
  ownClient.subscribe((client) => {
    subscription?.close();
    streaming.value = false;
    subscription = session.value && client.subscribe(onNotice);
  });
  onChange(comebacks, () => api().checkStream());
}

/** How long the server may be silent. A ping and a probe then take up to 13 s to fail. */
export const SILENCE_MS = { usual: 45_000, shortClock: 15_000 };

const LOOK_EVERY_MS = 5000;

/** A line can die without closing, so a page in view tests it whenever it has been silent. */
export function useLineTest(silenceMs: number): void {
  const [client, live, inSight] = [ownClient.value, streaming.value, visible.value];
  useEffect(() => {
    if (!inSight) return;
    if (live) return client.subscribe(() => {}, { pingAfterMs: silenceMs }).close;
    const timer = setInterval(() => {
      if (serverNow() - lastAnswerAt() >= silenceMs) checkServer();
    }, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [client, live, inSight, silenceMs]);
}
