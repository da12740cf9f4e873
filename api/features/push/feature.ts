import type { Feature } from "../../feature.ts";
import { pushChannel } from "./channel.ts";
import { currentPushKey, firstPushKey, pushKeys } from "./keys.ts";

/** Web Push, with keys that the server makes by itself. */
export const push: Feature = {
  name: "push",
  items: [pushKeys, firstPushKey],
  channels: [pushChannel],
  describeServer: async (services) => ({ pushKey: (await currentPushKey(services)).publicKey }),
};
