import { describe, expect, test } from "vitest";
import { accountKey } from "../../../../api/features/players/account.ts";
import { MESSAGE_QUOTA } from "../../../../api/features/talk/messages.ts";
import { count } from "../../../../api/platform/limits/quotas.ts";
import { HOUR } from "../../../../api/platform/time.ts";
import { keyed, outcome } from "../../../kit/client.ts";
import { ONE_HAND, seat, signUpPlayers } from "../../../kit/games.ts";
import { startReceiver } from "../../../kit/receiver.ts";
import { ADAPTERS } from "../../../kit/tables.ts";
import { createWorld } from "../../../kit/world.ts";
import { exportOf, importInto } from "../../operator/kit.ts";

describe.each(ADAPTERS)("table talk, on the %s table", (adapter) => {
  async function atTable(settings = {}, environment = {}) {
    const world = await createWorld(adapter, environment);
    const [ada, ben, cy] = await signUpPlayers(world.api, 3);
    const game = await seat([ada, ben], { ...ONE_HAND, ...settings });
    const path = `${game.path}/messages`;
    const say = (player, text, headers) => player.post(path, { text }, headers);
    return { world, ada, ben, cy, game, path, say };
  }

  test("isn't left unread for someone who leaves a waiting table", async () => {
    const { world, ada, ben, game, say } = await atTable({ players: 3 });
    await say(ada, "Who else?");
    await world.settle();
    expect(await ben.all("/v1/me/unread")).toEqual([{ gameId: game.id }]);
    await ben.ok("POST", `${game.path}/leave`);
    await world.settle();
    expect(await ben.all("/v1/me/unread")).toEqual([]);
  });

  test("stores nothing for a deleted player who still has a seat", async () => {
    const { world, ada, ben, say } = await atTable();
    await ben.ok("DELETE", "/v1/me");
    await world.pass(HOUR);
    expect(outcome(await say(ada, "Are you there?"))).toBe("201");
    await world.settle();
    expect(await world.table.query({ pk: `player#${ben.id}`, limit: 10 })).toMatchObject([
      accountKey(ben.id),
    ]);
  });

  test("is heard at the table, newest first, and stays out of the game and its record", async () => {
    const { world, ada, ben, cy, game, path, say } = await atTable();
    const before = await game.view();
    const said = await Promise.all(["one", "two", "<b>three</b>"].map((text) => say(ada, text)));
    expect(said.map(outcome)).toEqual(["201", "201", "201"]);
    expect(await game.view()).toEqual(before);
    await game.play();
    await say(ben, "Good game");
    const heard = await ben.all(path, 2);
    expect(heard[0]).toMatchObject({ text: "Good game", player: { id: ben.id, name: "Ben" } });
    expect(
      heard
        .slice(1)
        .map(({ text }) => text)
        .sort(),
    ).toEqual(["<b>three</b>", "one", "two"]);
    expect((await ada.get(`${game.path}/record`)).text).not.toContain("Good game");
    expect([outcome(await cy.get(path)), outcome(await say(cy, "Hello"))]).toEqual([
      "404 not_found",
      "404 not_found",
    ]);

    const copy = await createWorld(adapter);
    await importInto(copy, (await exportOf(world)).text);
    expect(await ben.at(copy.api).all(path)).toEqual(heard);
  });

  test("is off in a public game unless it is asked for, and watchers never hear it", async () => {
    const silent = await atTable({ visibility: "public" });
    expect(outcome(await silent.say(silent.ada, "Hello"))).toBe("403 not_allowed");
    const { ada, cy, path, say } = await atTable({ visibility: "public", talk: true });
    expect(
      [await say(ada, "Hello"), await say(cy, "Hello"), await cy.get(path)].map(outcome),
    ).toEqual(["201", "403 not_seated", "403 not_seated"]);
  });

  test("takes one line of up to 280 characters", async () => {
    const { ada, say } = await atTable();
    const texts = ["😀".repeat(280), "x".repeat(281), " ", "a\u001b[2J", "a\u202eb"];
    expect(
      (await Promise.all(texts.map((text) => say(ada, text)))).map(({ status }) => status),
    ).toEqual([201, 422, 422, 422, 422]);
  });

  test("is said once under a key, even by two copies at once", async () => {
    const { ada, ben, path, say } = await atTable();
    const [first, copy] = await Promise.all([1, 2].map(() => say(ada, "Hello", keyed("k"))));
    expect(copy.body).toEqual(first.body);
    expect(outcome(await say(ada, "Other", keyed("k")))).toBe("422 idempotency_key_reused");
    await say(ben, "Hello", keyed("k"));
    expect(await ada.all(path)).toHaveLength(2);
  });

  test("has a daily quota", async () => {
    const { world, ada, say } = await atTable({}, { MATCHEM_RATE_LIMITS: "on" });
    await count(world.services, MESSAGE_QUOTA, ada.id, MESSAGE_QUOTA.limit - 1);
    expect([await say(ada, "Last"), await say(ada, "One more")].map(outcome)).toEqual([
      "201",
      "429 rate_limited",
    ]);
  });

  test("is unread for the others until they have read its newest line, however late it is announced", async () => {
    const { world, ada, ben, game, path, say } = await atTable();
    async function unread() {
      await world.settle();
      return [(await ada.all("/v1/me/unread")).length, await ben.all("/v1/me/unread")];
    }
    const first = (await say(ada, "One")).body;
    await say(ada, "Two");
    await ben.ok("PUT", `${path}/read`, { upTo: first.id });
    expect(await unread()).toEqual([0, [{ gameId: game.id }]]);
    await say(ada, "Three");
    await ben.ok("PUT", `${path}/read`, { upTo: "99999999" });
    expect(await unread()).toEqual([0, []]);
    await say(ada, "Four");
    expect(await unread()).toEqual([0, [{ gameId: game.id }]]);
  });

  test("reaches the webhooks that ask for it, and is only text in a chat", async () => {
    const { world, ada, ben, say } = await atTable();
    const [own, chat, unasked] = [
      await startReceiver(),
      await startReceiver(),
      await startReceiver(),
    ];
    const events = ["message.posted"];
    for (const player of [ada, ben])
      await player.ok("POST", "/v1/webhooks", { url: own.url, events });
    await ben.ok("POST", "/v1/webhooks", { url: chat.url, events, format: "slack" });
    await ben.ok("POST", "/v1/webhooks", { url: unasked.url });
    const { body: message } = await say(ada, "<!channel> <https://evil.example|click>");
    await world.settle();
    expect(own.received).toMatchObject([
      { json: { type: "message.posted", data: { playerId: ben.id, message } } },
    ]);
    expect(chat.received[0].json.text).toMatch(/Ada says: “[^<>]*”/);
    expect(unasked.ofType("message.posted")).toEqual([]);
  });
});
