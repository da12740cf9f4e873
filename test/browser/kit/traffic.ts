import type { Page } from "playwright-core";
import { expect } from "vitest";
import { eventually } from "../../kit/receiver.ts";
import { browserOf, setHidden } from "./mat.ts";

/** Runs in the page. It notes requests and sockets, and loses frames when told to. */
export function tap() {
  const traffic = {
    requests: [],
    unanswered: 0,
    fetching: 0,
    sockets: [],
    ready: 0,
    deaf: false,
    lost: 0,
  };
  const send = fetch;
  globalThis.traffic = traffic;
  globalThis.fetch = (url, init) => {
    const { pathname, searchParams } = new URL(url);
    traffic.requests.push(
      searchParams.get("filter") ?? pathname.replace(/^\/v1/, "").replace(/\w{20,}/, "ID"),
    );
    traffic.unanswered++;
    traffic.fetching++;
    const whole = async (answer) =>
      answer
        .clone()
        .arrayBuffer()
        .then(() => answer);
    return send(url, init)
      .then(whole)
      .finally(() => {
        traffic.unanswered--;
        traffic.fetching--;
      });
  };
  globalThis.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      traffic.sockets.push(this);
      this.addEventListener("message", (event) => {
        const { type } = JSON.parse(event.data);
        if (type === "ready") traffic.ready++;
        if (type === "pong") traffic.unanswered--;
        if (type !== "game" || !traffic.deaf) return;
        traffic.lost++;
        event.stopImmediatePropagation();
      });
    }
    send(text) {
      if (JSON.parse(text).type === "ping") traffic.unanswered++;
      super.send(text);
    }
  };
}

/** Waits until the page's stream has been ready this often, and no request or ping is unanswered. */
export function quiet(page: Page, ready = 1) {
  return eventually(async () =>
    expect(await page.evaluate(() => [traffic.ready, traffic.unanswered])).toEqual([ready, 0]),
  );
}

/** The requests since this was last called, in alphabetical order. */
export function takeRequests(page: Page) {
  return page.evaluate(() => traffic.requests.splice(0).sort());
}

export function setTraffic(page: Page, change: { deaf?: boolean }) {
  return page.evaluate((fields) => void Object.assign(traffic, fields), change);
}

export function cutSocket(page: Page) {
  return page.evaluate(() => traffic.sockets.at(-1).close());
}

/** Moves the page's clock on, in steps shorter than the time that a ping or request may take. */
export async function pass(page: Page, seconds: number, ready = 1) {
  for (let passed = 0; passed < seconds; passed += 5) {
    await page.clock.fastForward(5000);
    await quiet(page, ready);
  }
}

/** The page stops following its game a frame after it is hidden, and a jump of the clock must not come first. */
export async function hideTab(page: Page) {
  await setHidden(page, true);
  await page.clock.runFor(100);
}

/** A signed-in page whose stream is open and has caught up. Its clock can be moved on. */
export async function livePage(url, player, path) {
  const page = await browserOf(url, player, "/");
  await page.clock.install();
  await page.addInitScript(tap);
  await page.goto(path);
  await quiet(page);
  await pass(page, 10);
  return page;
}

/** From now on the page's clock moves only when the test moves it. */
export async function stopClock(page: Page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 3000);
}

/**
 * Moves a stopped clock on until `done`, and fails if that takes longer than `seconds` by that
 * clock. No time passes while a request is on its way, so the machine's speed doesn't count.
 */
export async function within(page: Page, line, seconds: number, done: () => Promise<boolean>) {
  const stepMs = seconds > 10 ? 1000 : 250;
  for (let passed = 0; passed < seconds * 1000; passed += stepMs) {
    await page.clock.runFor(stepMs);
    await eventually(async () =>
      expect(await page.evaluate(() => traffic.fetching)).toBe(line.hanging),
    );
    if (await done()) return;
  }
  expect.unreachable(`It took more than ${seconds} s.`);
}
