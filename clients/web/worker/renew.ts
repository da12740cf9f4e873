import { SUBSCRIPTION_LOCK } from "../push/protocol.ts";
import { clientFor, store } from "./account.ts";
import { worker } from "./scope.ts";

async function renew(): Promise<void> {
  const [account, earlier] = await Promise.all([store.recall("account"), store.recall("renewal")]);
  if (!account?.webhookId) return;
  const client = clientFor(account);
  const oldId = earlier?.replaces === account.webhookId ? earlier.webhookId : account.webhookId;
  const [old, { pushKey }] = await Promise.all([client.getWebhook(oldId), client.getServer()]);
  if (!pushKey || old.disabledReason === "by_owner") return;

  const { pushManager } = worker.registration;
  const subscription =
    (await pushManager.getSubscription()) ??
    (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: pushKey }));
  const { endpoint } = subscription;
  const { p256dh = "", auth = "" } = subscription.toJSON().keys ?? {};
  const { id } = await client.createWebhook({
    format: "webpush",
    url: endpoint,
    keys: { p256dh, auth },
    events: old.events,
    language: old.language,
  });
  await store.keep("renewal", { replaces: account.webhookId, webhookId: id, endpoint });
  // The server has dropped it already if it had ended.
  await client.deleteWebhook(oldId).catch(() => {});
}

/** Tells the server of the browser's new subscription. If that fails, the next visit subscribes anew. */
export async function renewSubscription(): Promise<void> {
  await navigator.locks.request(SUBSCRIPTION_LOCK, renew);
}
