import { expect, test } from "vitest";
import { FEATURES } from "../../../../api/app.ts";
import { sentenceOf } from "../../../../api/features/notifications/notices/sentences.ts";
import { wordingFor } from "../../../../api/features/notifications/notices/wording.ts";
import { MINUTE } from "../../../../api/platform/time.ts";
import { seat } from "../../../kit/games.ts";
import { createWorld } from "../../../kit/world.ts";

const sent = [];

// It takes the name of a known format, so that the schemas which all tests share stay as they are.
const pigeon = {
  format: "slack",
  delaySeconds: 30,
  secretUrl: false,
  subscription: { max: 1, of: "pigeons", destination: async () => ({ url: "pigeon:" }) },
  transport: {
    compose: async (notification) => sentenceOf(notification, await wordingFor(notification)),
    async send(_services, { account }, body) {
      const result = sent.push(`${account.name}: ${body}`) === 1 ? "retry" : "delivered";
      return { result, statusCode: null, retryAfter: null, error: null };
    },
  },
};

test("another feature's channel needs no address and no HTTP, and is delayed and retried like any other", async () => {
  const features = [{ name: "pigeons", channels: [pigeon] }, ...FEATURES];
  const world = await createWorld("embedded", {}, "pigeons", features);
  const ada = await world.api.signUp("Ada");
  const { id } = await ada.ok("POST", "/v1/webhooks", { format: "slack" });
  expect(await ada.all("/v1/webhooks")).toMatchObject([{ id, url: "pigeon:" }]);

  await seat([ada], { bots: ["easy"] });
  await world.settle();
  expect(sent).toEqual([]);
  await world.pass(MINUTE);
  expect(sent).toEqual(Array(2).fill(expect.stringContaining("Ada: it's your turn")));
  expect(await ada.all(`/v1/webhooks/${id}/deliveries`)).toMatchObject([{ status: "delivered" }]);
});
