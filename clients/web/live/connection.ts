import { batch, signal } from "@preact/signals";
import { MatchemClient } from "../../sdk/index.ts";
import { serverNow } from "../../viewer/server-clock.ts";
import { onChange } from "../browser/on-change.ts";
import { visible } from "../browser/presence.ts";
import { ROOT_URL } from "../browser/root.ts";
import { apiFetch, isFromApi } from "../session/api-fetch.ts";

/** Whether the server answers. While it doesn't, reads and saved moves wait for a comeback. */
export const reachable = signal(true);

/**
 * Counts the times that the server, the network or the tab came back. Each one restarts whatever
 * follows the server, since requests may hang and news may have been missed.
 */
export const comebacks = signal(0);

/** A probe that has no answer by the time of the next one shows that the server is out of reach. */
const PROBE_EVERY_MS = { visible: 2500, hidden: 30_000 };

const prober = new MatchemClient({
  baseUrl: ROOT_URL,
  retries: 0,
  timeoutMs: 3 * PROBE_EVERY_MS.visible,
  fetch: monitoredFetch,
});

let nextProbe: ReturnType<typeof setTimeout> | undefined;
let answeredAt = serverNow();

/** When the server last answered a request, by its own clock. */
export function lastAnswerAt(): number {
  return answeredAt;
}

function probe(): void {
  clearTimeout(nextProbe);
  nextProbe = setTimeout(
    () => {
      reachable.value = false;
      probe();
    },
    PROBE_EVERY_MS[visible.value ? "visible" : "hidden"],
  );
  prober.getHealth().catch(() => {
    if (nextProbe) reachable.value = false;
  });
}

/** Finds out whether the server is there. One failure alone may be only that request's. */
export function checkServer(): void {
  if (!nextProbe) probe();
}

function noteAnswer(): void {
  answeredAt = serverNow();
  clearTimeout(nextProbe);
  nextProbe = undefined;
  if (reachable.value) return;
  batch(() => {
    reachable.value = true;
    comebacks.value++;
  });
}

/** Every request goes through this, so that any failure is looked into and any success wakes all. */
export async function monitoredFetch(url: string, init: RequestInit): Promise<Response> {
  try {
    const response = await apiFetch(url, init);
    if (isFromApi(response)) noteAnswer();
    else checkServer();
    return response;
  } catch (error) {
    const givenUp = init.signal?.aborted && init.signal.reason.name !== "TimeoutError";
    if (!givenUp) checkServer();
    throw error;
  }
}

function comeBack(): void {
  if (reachable.value) comebacks.value++;
  else probe();
}

addEventListener("online", comeBack);
addEventListener("offline", checkServer);
onChange(visible, () => visible.value && comeBack());
