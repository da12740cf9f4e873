import { WHICH_GAME } from "../push/protocol.ts";
import { worker } from "./scope.ts";

const ANSWER_WITHIN_MS = 500;

/** The game that the player is looking at. A window's `url` may not follow `pushState`, so it is asked. */
export async function openGameId(): Promise<string | null> {
  const focused = (await worker.clients.matchAll({ type: "window" })).find((page) => page.focused);
  if (!focused) return null;
  const { port1, port2 } = new MessageChannel();
  focused.postMessage(WHICH_GAME, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, ANSWER_WITHIN_MS, null);
  });
}

/**
 * Opens the URL's path on this origin, where the player is signed in, even if the public address
 * differs.
 */
export async function openWindowAt(url: string): Promise<unknown> {
  const path = new URL(url).pathname;
  const [page] = await worker.clients.matchAll({ type: "window" });
  return page ? (await page.focus()).navigate(path) : worker.clients.openWindow(path);
}
