import { expect } from "vitest";
import { startPushService } from "../../kit/push-service.ts";
import { eventually } from "../../kit/receiver.ts";
import { openBrowser, PHONE } from "./chromium.ts";
import { signIn } from "./mat.ts";

/** Chromium's own push service is on the internet, so the test's takes its place. */
function subscribeAt({ url, keys }) {
  const subscription = {
    endpoint: url,
    toJSON: () => ({ endpoint: url, keys }),
    unsubscribe: async () => sessionStorage.removeItem("subscribed"),
  };
  PushManager.prototype.getSubscription = async () =>
    sessionStorage.subscribed ? subscription : null;
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    sessionStorage.subscribed = applicationServerKey;
    return subscription;
  };
}

/** A signed-in phone that allows notifications, and the real service worker in it. */
export async function pushPhone(url, player, path) {
  const service = await startPushService();
  const page = await openBrowser(url, { ...PHONE, permissions: ["notifications"] });
  await page.addInitScript(subscribeAt, service.subscription);
  await signIn(page, player, path);
  const context = page.context();
  const worker = context.serviceWorkers()[0] ?? (await context.waitForEvent("serviceworker"));
  await worker.evaluate(() => {
    // A desktop without a dock can't be asked what the badge shows.
    navigator.setAppBadge = async (count) => Object.assign(self, { badge: count });
    navigator.clearAppBadge = () => navigator.setAppBadge(0);
    // A read outside the worker's lock could make Chromium forget a notice that is being shown.
    self.readTray = () =>
      navigator.locks.request("notifications", () => registration.getNotifications());
    self.offer = async () => (await readTray()).find(({ actions }) => actions.length > 0);
  });
  const devtools = await context.newCDPSession(page);
  const registered = new Promise((resolve) =>
    devtools.on(
      "ServiceWorker.workerRegistrationUpdated",
      ({ registrations: [first] }) => first && resolve(first),
    ),
  );
  await devtools.send("ServiceWorker.enable");
  const { registrationId } = await registered;

  const notices = () =>
    worker.evaluate(async () =>
      (await readTray()).map(({ body, actions, data }) => ({
        body,
        buttons: actions.map(({ title }) => title),
        data,
      })),
    );
  return {
    page,
    service,
    notices,
    badge: () => worker.evaluate(() => self.badge),
    /** The newest message that the push service has, once it has one like this. */
    message: (like) =>
      eventually(() => {
        const found = service
          .messages()
          .findLast((message) =>
            Object.entries(like).every(([key, value]) => message[key] === value),
          );
        expect(found).toBeDefined();
        return found;
      }),
    deliver: (message) =>
      devtools.send("ServiceWorker.deliverPushMessage", {
        origin: new URL(url).origin,
        registrationId,
        data: JSON.stringify(message),
      }),
    shows: (expected) =>
      eventually(async () => {
        const shown = await notices();
        expect(shown).toMatchObject(expected);
        return shown;
      }),
    /** The browser ends its subscription, and has another to give. Answers the service behind that. */
    async replaceSubscription() {
      const next = await startPushService();
      await page.addInitScript(subscribeAt, next.subscription);
      await worker.evaluate(async ({ url: endpoint, keys }) => {
        PushManager.prototype.getSubscription = async () => null;
        PushManager.prototype.subscribe = async () => ({ endpoint, toJSON: () => ({ keys }) });
        const event = new ExtendableEvent("pushsubscriptionchange");
        await new Promise((waitUntil) => dispatchEvent(Object.assign(event, { waitUntil })));
      }, next.subscription);
      return next;
    },
    /** The next tap is on the notice that shows now, even if a refresh under way closes it first. */
    aim: () => worker.evaluate(async () => void Object.assign(self, { aimedAt: await offer() })),
    /** Nothing can tap a real notification, so its event is raised in the worker. */
    tap: (title) =>
      worker.evaluate(async (wanted) => {
        const notification = self.aimedAt ?? (await offer());
        self.aimedAt = undefined;
        const { action } = notification.actions.find((button) => button.title === wanted);
        const event = new NotificationEvent("notificationclick", { notification, action });
        await new Promise((waitUntil) => dispatchEvent(Object.assign(event, { waitUntil })));
      }, title),
  };
}
