import type { RefreshRequest } from "../push/protocol.ts";
import { store } from "./account.ts";
import type { PushNotice } from "./notices.ts";
import { offlinePage } from "./offline-page.ts";
import { playFrom } from "./play.ts";
import { receivePush } from "./receive.ts";
import { refresh } from "./refresh.ts";
import { renewSubscription } from "./renew.ts";
import { ROOT_PATH, worker } from "./scope.ts";
import { openWindowAt } from "./windows.ts";

// The worker caches nothing, so it can't serve stale pages, and a new version can take over at
// once.
worker.addEventListener("install", () => void worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode !== "navigate" || new URL(request.url).pathname.startsWith(`${ROOT_PATH}/v1/`))
    return;
  event.respondWith(fetch(request).catch(offlinePage));
});

worker.addEventListener("push", (event) => {
  if (event.data) event.waitUntil(receivePush(event.data.json()));
});

worker.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renewSubscription()));

worker.addEventListener("notificationclick", (event) => {
  const notice: PushNotice = event.notification.data;
  const move = event.action === "" ? undefined : notice.moves?.[Number(event.action)];
  event.notification.close();
  event.waitUntil(move ? playFrom(notice, move) : openWindowAt(notice.url));
});

worker.addEventListener("message", (event) => {
  const { account, openGameId }: RefreshRequest = event.data;
  event.waitUntil(store.keep("account", account).then(() => refresh({ openGameId })));
});
