import { type Browser, type BrowserContextOptions, chromium } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { findProgram } from "./programs.ts";

const OFFLINE_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];

/** A page under this name is no secure context, as on a home network. It leads to loopback. */
export const HOME_NETWORK = "cards.test";

export const PHONE = { viewport: { width: 360, height: 660 }, hasTouch: true };
/** For a test that relies on `page.route`, which may miss a request that passes through a service worker. */
export const PHONE_WITHOUT_WORKER = { ...PHONE, serviceWorkers: "block" } as const;
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

let launched: Promise<Browser> | undefined;

function launch() {
  const executablePath = findProgram("chromium");
  const homeNetwork = [`--host-resolver-rules=MAP ${HOME_NETWORK} 127.0.0.1`, "--no-proxy-server"];
  return chromium.launch({ executablePath, args: [...OFFLINE_FLAGS, ...homeNetwork] });
}

export async function closeChromium() {
  const closing = launched;
  launched = undefined;
  await (await closing)?.close();
}

/**
 * A browser of its own, until the running test ends. The test fails if the page throws, breaks its
 * content security policy, opens an alert, or asks any host but the server.
 */
export async function openBrowser(url: string, options: BrowserContextOptions = PHONE) {
  launched ??= launch();
  const context = await (await launched).newContext({ baseURL: `${url}/`, ...options });
  // The limit only ends a failing test: it measures no speed.
  context.setDefaultTimeout(40_000);
  const faults: string[] = [];
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("dialog", (dialog) => faults.push(`A dialog said ${dialog.message()}`));
  context.on("request", (request) => {
    // The mat leads from 127.0.0.1 to the same server at localhost, where passkeys work.
    const own = [url, url.replace("127.0.0.1", "localhost")];
    if (!own.some((origin) => request.url().startsWith(`${origin}/`)))
      faults.push(`It asked for ${request.url()}`);
  });
  context.on("console", (message) => {
    if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return Object.assign(await context.newPage(), { faults });
}
