import { describe, expect, test } from "vitest";
import { outcome } from "../../../../kit/client.ts";
import { signUpPlayers } from "../../../../kit/games.ts";
import { ADAPTERS, itemsOf } from "../../../../kit/tables.ts";
import { createWorld } from "../../../../kit/world.ts";

// No test here runs jobs, so no address is ever connected to.
const URL = "https://example.com/matchem";

describe.each(ADAPTERS)("a player's webhooks, on the %s table", (adapter) => {
  async function withPlayers() {
    const world = await createWorld(adapter, { MATCHEM_WEBHOOK_ALLOW: "" });
    const [ada, ben] = await signUpPlayers(world.api);
    const add = (body, player = ada) => player.ok("POST", "/v1/webhooks", body);
    return { world, ada, ben, add };
  }

  test("the secret is shown once, and the defaults are filled in", async () => {
    const { ada } = await withPlayers();
    const { headers, body } = await ada.post("/v1/webhooks", { url: URL });
    const { secret, ...webhook } = body;
    expect([headers.get("cache-control"), secret]).toEqual([
      "no-store",
      expect.stringMatching(/^whsec_/),
    ]);
    expect(webhook).toMatchObject({
      url: URL,
      events: ["turn.started", "turn.reminder", "game.invited", "game.finished"],
      format: "standard",
      delaySeconds: 0,
      status: "active",
    });
    expect(await ada.read(headers.get("location"))).toEqual(webhook);
    expect(await ada.all("/v1/webhooks")).toEqual([webhook]);
  });

  test.each([
    ["discord", "https://discord.com/api/webhooks/1/hush"],
    ["slack", "https://hooks.slack.com/services/T/B/hush"],
    ["ntfy", "https://ntfy.sh/hush"],
  ])("a %s address sets the format and a delay, and stays masked", async (format, url) => {
    const { ada, add } = await withPlayers();
    const webhook = await add({ url });
    expect(webhook).toMatchObject({ format, delaySeconds: 60 });
    const changed = await ada.ok("PATCH", `/v1/webhooks/${webhook.id}`, {
      format: "standard",
      url: webhook.url,
    });
    expect(JSON.stringify([webhook, changed, await ada.all("/v1/webhooks")])).not.toContain("hush");
  });

  test("a refused address is told why, and which setting allows it", async () => {
    const { ada, add } = await withPlayers();
    const { id } = await add({ url: URL });
    const reasons = {
      "http://example.com/": "plain HTTP",
      "https://10.0.0.1/": "private",
      "https://a:b@10.0.0.1/": "private",
    };
    for (const [url, reason] of Object.entries(reasons)) {
      for (const answer of [
        await ada.post("/v1/webhooks", { url }),
        await ada.patch(`/v1/webhooks/${id}`, { url }),
      ]) {
        expect(outcome(answer)).toBe("422 url_not_allowed");
        expect(answer.body.detail).toContain(reason);
        expect(answer.body.detail).toContain("MATCHEM_WEBHOOK_ALLOW");
      }
    }
    expect(await ada.all("/v1/webhooks")).toMatchObject([{ url: URL }]);
  });

  test("a password is never shown, and sending back the mask keeps it", async () => {
    const { world, ada, add } = await withPlayers();
    const { id, url } = await add({ url: "https://ada:hush@example.com/in?x=1" });
    expect(url).toBe("https://****@example.com/in?x=1");
    await ada.ok("PATCH", `/v1/webhooks/${id}`, { url });
    expect(JSON.stringify(await itemsOf(world.table))).toContain("ada:hush@");
    const moved = await ada.patch(`/v1/webhooks/${id}`, { url: `${url}2` });
    expect(moved.body.errors[0].detail).toContain("password again");
  });

  test("a mention must be an id of the webhook's own service", async () => {
    const { ada, add } = await withPlayers();
    const url = "https://discord.com/api/webhooks/1/hush";
    for (const body of [
      { url, mention: "everyone" },
      { url, mention: "&12" },
      { url: URL, mention: "12" },
    ]) {
      expect((await ada.post("/v1/webhooks", body)).body.errors).toMatchObject([
        { pointer: "/mention" },
      ]);
    }
    const path = `/v1/webhooks/${(await add({ url, mention: "12" })).id}`;
    const mentionAfter = async (change) => (await ada.ok("PATCH", path, change)).mention;
    expect(await mentionAfter({ delaySeconds: 1 })).toBe("12");
    expect(await mentionAfter({ format: "slack" })).toBeNull();
    expect(await mentionAfter({ mention: "U012AB" })).toBe("U012AB");
    expect(await mentionAfter({ mention: null })).toBeNull();
  });

  test("a player may have ten, and deleting one makes room", async () => {
    const { ada } = await withPlayers();
    const answers = await Promise.all(
      Array.from({ length: 11 }, () => ada.post("/v1/webhooks", { url: URL })),
    );
    expect(answers.map(outcome).sort()).toEqual([...Array(10).fill("201"), "409 limit_reached"]);
    const [{ id }] = await ada.all("/v1/webhooks", 3);
    await ada.ok("DELETE", `/v1/webhooks/${id}`);
    expect(outcome(await ada.get(`/v1/webhooks/${id}`))).toBe("404 not_found");
    expect(outcome(await ada.post("/v1/webhooks", { url: URL }))).toBe("201");
  });

  test("a webhook ends with the token that last set its url or status", async () => {
    const { world, ada, add } = await withPlayers();
    const brief = await ada.withScopes(["webhooks"], { expiresInSeconds: 60 });
    const lent = await ada.ok("POST", "/v1/me/tokens", { name: "Lent", scopes: ["webhooks"] });
    const [expiring, moved, tuned] = [
      await add({ url: URL }, brief),
      await add({ url: URL }),
      await add({ url: URL }),
    ];
    await ada.as(lent.token).ok("PATCH", `/v1/webhooks/${moved.id}`, { url: `${URL}/2` });
    await ada.as(lent.token).ok("PATCH", `/v1/webhooks/${tuned.id}`, { delaySeconds: 5 });
    await ada.ok("DELETE", `/v1/me/tokens/${lent.id}`);
    world.clock.now += 60_000;
    const standing = async ({ id }) => {
      const { status, disabledReason = status } = await ada.read(`/v1/webhooks/${id}`);
      return disabledReason;
    };
    expect(await Promise.all([expiring, moved, tuned].map(standing))).toEqual([
      "token_expired",
      "token_revoked",
      "active",
    ]);
    await ada.ok("PATCH", `/v1/webhooks/${moved.id}`, { status: "active" });
    expect(await standing(moved)).toBe("active");
  });

  test("a change of address never starts to show cards to a chat", async () => {
    const { ada, add } = await withPlayers();
    const path = `/v1/webhooks/${(await add({ url: URL, format: "standard" })).id}`;
    const change = (body) => ada.ok("PATCH", path, body);
    expect((await change({ url: "https://ntfy.sh/hush" })).format).toBe("ntfy");
    expect(await change({ url: "https://ntfy.example.com/hush" })).toMatchObject({
      format: "ntfy",
      url: "https://ntfy.example.com/****",
    });
    expect(await change({ url: URL, format: "standard" })).toMatchObject({
      format: "standard",
      url: URL,
    });
  });
});
