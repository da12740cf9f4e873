import * as m from "#messages/pushSetup";
import { MatchemError } from "../../sdk/index.ts";
import { address } from "../browser/address.ts";
import { onChange } from "../browser/on-change.ts";
import { visible } from "../browser/presence.ts";
import { ROOT_PATH } from "../browser/root.ts";
import { comebacks } from "../live/connection.ts";
import { api, type Session, session } from "../session/session.ts";
import { WANTED_EVENTS } from "../settings/wanted-events.ts";
import { PlainError } from "../widgets/failure.ts";
import { installApp } from "./install.ts";
import { type RefreshRequest, SUBSCRIPTION_LOCK, WHICH_GAME } from "./protocol.ts";
import { pushSetting, setPushSetting } from "./state.ts";
import { PushStore } from "./store.ts";

/** Safari shows a push even to someone who is looking, and won't close it for 30 seconds. */
const CLOSABLE_AFTER_MS = 32_000;

const NO_PUSH_SERVICE = m.noPushService();

async function activeWorker(): Promise<ServiceWorkerRegistration> {
  await installApp();
  return navigator.serviceWorker.ready;
}

async function browserSubscription(): Promise<PushSubscription | null> {
  return (await activeWorker()).pushManager.getSubscription();
}

function openGameId(): string | null {
  return (visible.value && /^\/play\/([^/]+)$/.exec(address.value.path)?.[1]) || null;
}

async function refreshWorker(): Promise<void> {
  const [setting, present] = [pushSetting.value, session.value];
  const on = setting && setting.playerId === present?.player.id;
  const request: RefreshRequest = {
    account: on
      ? { playerId: setting.playerId, token: present.token, webhookId: setting.webhookId }
      : null,
    openGameId: openGameId(),
  };
  (await navigator.serviceWorker.ready).active?.postMessage(request);
}

/**
 * Always makes a new subscription, since an existing one may be another player's or use an old key.
 */
async function subscribe({ token, player }: Session): Promise<void> {
  const client = api(token);
  const [{ pushKey }, { pushManager }] = await Promise.all([client.getServer(), activeWorker()]);
  if (!pushKey) throw new PlainError(m.serverHasNoPush());
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey: pushKey })
    .catch(() => Promise.reject(new PlainError(NO_PUSH_SERVICE)));
  const { p256dh = "", auth = "" } = subscription.toJSON().keys ?? {};
  await deleteWebhook(token);
  const { endpoint } = subscription;
  const { id } = await client.createWebhook({
    format: "webpush",
    url: endpoint,
    keys: { p256dh, auth },
    events: WANTED_EVENTS,
  });
  setPushSetting({ playerId: player.id, token, webhookId: id, endpoint });
}

/** A failure is harmless: the push service will tell the server that the subscription is gone. */
async function deleteWebhook(token = pushSetting.value?.token): Promise<void> {
  const id = pushSetting.value?.webhookId;
  if (id)
    await api(token)
      .deleteWebhook(id, { retries: 0 })
      .catch(() => {});
}

async function unsubscribe(): Promise<void> {
  await refreshWorker();
  await (await browserSubscription())?.unsubscribe();
  await deleteWebhook();
  setPushSetting(null);
  await refreshWorker();
}

/** Follows what happened elsewhere: a sign-out, a removal in Settings, a subscription that has lapsed. */
async function reconcile(): Promise<void> {
  const [setting, present] = [pushSetting.value, session.value];
  if (!setting) return;
  if (setting.playerId !== present?.player.id || Notification.permission !== "granted")
    return unsubscribe();
  const webhook = await api()
    .getWebhook(setting.webhookId)
    .catch((error: unknown) => {
      if (error instanceof MatchemError && error.code === "not_found") return null;
      throw error;
    });
  if (!webhook) return unsubscribe();
  if (webhook.disabledReason === "by_owner") return;
  const lapsed =
    webhook.status !== "active" || (await browserSubscription())?.endpoint !== setting.endpoint;
  if (lapsed || setting.token !== present.token) await subscribe(present);
}

async function adoptRenewal(): Promise<void> {
  const renewal = await new PushStore(ROOT_PATH).recall("renewal");
  const setting = pushSetting.value;
  if (renewal && renewal.replaces === setting?.webhookId)
    setPushSetting({ ...setting, webhookId: renewal.webhookId, endpoint: renewal.endpoint });
}

async function exclusively(change: () => Promise<void>): Promise<void> {
  await navigator.locks.request(SUBSCRIPTION_LOCK, () => adoptRenewal().then(change));
}

export function checkPush(): void {
  // After a failure, such as being offline, the next visit checks again.
  exclusively(reconcile)
    .catch(() => {})
    .then(refreshWorker);
}

let following = false;

/** Keeps the subscription, the notices and the badge in step with the app from now on. */
export function followApp(): void {
  if (following) return;
  following = true;
  navigator.serviceWorker.onmessage = ({ data, ports }) => {
    if (data !== WHICH_GAME) return;
    ports[0]?.postMessage(openGameId());
    if (openGameId()) setTimeout(refreshWorker, CLOSABLE_AFTER_MS);
  };
  onChange(session, checkPush);
  onChange(comebacks, checkPush);
  onChange(address, refreshWorker);
  // Update the badge when the player leaves the app, since that is when they can see it.
  onChange(visible, () => visible.value || refreshWorker());
  checkPush();
}

/** The browser must have given its permission. */
export async function turnPushOn(present: Session): Promise<void> {
  await exclusively(() => subscribe(present));
  followApp();
  await refreshWorker();
}
