import { signUpPlayers } from "../../../kit/games.ts";
import { startReceiver } from "../../../kit/receiver.ts";
import { createWorld } from "../../../kit/world.ts";

/** Ada has a webhook at a receiver of the test's own, and Ben has none. */
export async function webhookFixture(adapter, options = {}) {
  const world = await createWorld(adapter);
  const receiver = await startReceiver();
  const [ada, ben] = await signUpPlayers(world.api);
  const webhook = await ada.ok("POST", "/v1/webhooks", { url: receiver.url, ...options });
  const path = `/v1/webhooks/${webhook.id}`;
  async function ping() {
    const delivery = await ada.ok("POST", `${path}/ping`);
    await world.settle();
    return delivery;
  }
  const deliveries = () => ada.all(`${path}/deliveries`);
  return { world, receiver, ada, ben, webhook, path, ping, deliveries };
}
