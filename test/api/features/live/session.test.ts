import { expect, test } from "vitest";
import { receiveFrame } from "../../../../api/features/live/session.ts";
import { HOUR } from "../../../../api/platform/time.ts";
import { itemsOf } from "../../../kit/tables.ts";
import { createWorld } from "../../../kit/world.ts";

test.each(["hello", "ping"])(
  "a %s on a socket that has outlasted its player's deletion closes it, and stores nothing",
  async (type) => {
    const world = await createWorld();
    const ada = await world.api.signUp();
    const { items: tokens } = await ada.read("/v1/me/tokens");
    await ada.ok("DELETE", "/v1/me");
    await world.pass(HOUR);
    const before = await itemsOf(world.table);

    const closed = [];
    const { services } = world.newProcess({
      settings: { ...world.services.settings, sharedTable: true },
      sockets: { send: async () => true, close: async (id) => void closed.push(id) },
    });
    const stream = { id: "s", playerId: ada.id, tokenId: tokens[0].id, openedAt: world.clock.now };
    await receiveFrame(services, stream, JSON.stringify({ type }));
    expect(closed).toEqual(["s"]);
    expect(await itemsOf(world.table)).toEqual(before);
  },
);
