import { ROOT_PATH } from "../browser/root.ts";
import { keep, recall } from "../browser/storage.ts";

/** Filled in by the build. */
declare const APP_ICON: string;

/**
 * Browsers fetch a manifest and its icons as soon as a page links it, so the link is added late.
 */
export function linkManifest(): void {
  if (document.querySelector('link[rel="manifest"]')) return;
  const links = [
    { rel: "manifest", href: `${ROOT_PATH}/manifest.webmanifest`, crossOrigin: "use-credentials" },
    { rel: "apple-touch-icon", href: `${ROOT_PATH}/${APP_ICON}` },
  ];
  document.head.append(...links.map((link) => Object.assign(document.createElement("link"), link)));
}

/** Makes the mat installable, and able to open offline. */
export async function installApp(): Promise<void> {
  linkManifest();
  if ("serviceWorker" in navigator)
    await navigator.serviceWorker.register(`${ROOT_PATH}/worker.js`);
}

/** Installs the app on the second visit, so that the first fetches only the files that it needs. */
export function installOnReturn(): void {
  // The mat works without it, and the next visit tries again.
  if (recall("visited")) installApp().catch(() => {});
  keep("visited", true);
}
