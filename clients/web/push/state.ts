import { signal } from "@preact/signals";
import { keep, recall } from "../browser/storage.ts";

/** This browser's subscription, as the server was last told of it. */
export interface PushSetting {
  readonly playerId: string;
  readonly token: string;
  readonly webhookId: string;
  readonly endpoint: string;
}

export const pushSetting = signal(recall<PushSetting>("push"));

// Another tab may turn it on or off.
addEventListener("storage", () => {
  const stored = recall<PushSetting>("push");
  if (stored?.webhookId === pushSetting.value?.webhookId) return;
  pushSetting.value = stored;
  resumePush();
});

export function setPushSetting(setting: PushSetting | null): void {
  keep("push", setting);
  pushSetting.value = setting;
}

/** The code is fetched only by browsers that have push on. */
export function resumePush(): void {
  if (!pushSetting.value) return;
  // The mat works without it, and the next visit tries again.
  import("./subscription.ts").then((code) => code.followApp()).catch(() => {});
}
