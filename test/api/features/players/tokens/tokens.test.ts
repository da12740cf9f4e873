import { describe, expect, test } from "vitest";
import { SCOPES } from "../../../../../api/features/players/tokens/token.ts";
import { outcome } from "../../../../kit/client.ts";
import { seat } from "../../../../kit/games.ts";
import { ADAPTERS } from "../../../../kit/tables.ts";
import { createWorld, START } from "../../../../kit/world.ts";

const TOKENS = "/v1/me/tokens";

describe.each(ADAPTERS)("tokens, on the %s table", (adapter) => {
  async function signedUp() {
    const world = await createWorld(adapter);
    return { world, ada: await world.api.signUp() };
  }

  test("every token can read, and none is wider than its maker", async () => {
    const { ada } = await signedUp();
    const made = await ada.ok("POST", TOKENS, { name: "Admin", scopes: ["account"] });
    expect(made).toMatchObject({ scopes: ["read", "account"], expiresAt: null });
    const wider = await ada.as(made.token).post(TOKENS, { name: "More", scopes: ["play"] });
    expect(outcome(wider)).toBe("403 insufficient_scope");
  });

  test("a token outlives neither its time nor its maker's", async () => {
    const { world, ada } = await signedUp();
    const hour = await ada.withScopes(["account"], { expiresInSeconds: 3600 });
    for (const expiresInSeconds of [7200, undefined]) {
      const made = await hour.ok("POST", TOKENS, { name: "Child", scopes: [], expiresInSeconds });
      expect(Date.parse(made.expiresAt)).toBe(START + 3_600_000);
    }
    await world.pass(3_599_999);
    expect(outcome(await hour.get("/v1/me"))).toBe("200");
    await world.pass(1);
    expect(outcome(await hour.get("/v1/me"))).toBe("401 unauthorized");
    expect(await ada.all(TOKENS)).toHaveLength(1);
  });

  test("a revoked token fails at once, in every process", async () => {
    const { world, ada } = await signedUp();
    const { id, token } = await ada.ok("POST", TOKENS, { name: "Bot", scopes: ["play"] });
    const elsewhere = world.newProcess().api.as(token);
    expect(outcome(await elsewhere.get("/v1/me"))).toBe("200");
    expect(outcome(await ada.delete(`${TOKENS}/${id}`))).toBe("204");
    expect(outcome(await elsewhere.get("/v1/me"))).toBe("401 unauthorized");
    expect(outcome(await ada.delete(`${TOKENS}/${id}`))).toBe("404 not_found");
  });

  test("the last token that can do everything for ever stays", async () => {
    const { ada } = await signedUp();
    const [{ id }] = await ada.all(TOKENS);
    await ada.withScopes(SCOPES, { expiresInSeconds: 60 });
    expect(outcome(await ada.delete(`${TOKENS}/${id}`))).toBe("409 limit_reached");
    await ada.withScopes(SCOPES);
    expect(outcome(await ada.delete(`${TOKENS}/${id}`))).toBe("204");
  });

  test("of two tokens that revoke each other at once, one is left", async () => {
    const { ada } = await signedUp();
    const [first] = await ada.all(TOKENS);
    const second = await ada.ok("POST", TOKENS, { name: "Second", scopes: SCOPES });
    const answers = await Promise.all([
      ada.delete(`${TOKENS}/${second.id}`),
      ada.as(second.token).delete(`${TOKENS}/${first.id}`),
    ]);
    expect(answers.map(outcome).sort()).toEqual(["204", "401 unauthorized"]);
  });

  test("a player has twenty at most, even when they are asked for at once", async () => {
    const { ada } = await signedUp();
    const asked = Array.from({ length: 22 }, () => ada.post(TOKENS, { name: "Bot", scopes: [] }));
    const refused = (await Promise.all(asked)).map(outcome).filter((text) => text !== "201");
    expect(refused).toEqual(Array(3).fill("409 limit_reached"));
    const listed = await ada.all(TOKENS, 7);
    expect(new Set(listed.map(({ id }) => id)).size).toBe(20);
    expect(listed.filter(({ current }) => current)).toMatchObject([{ name: "Sign-up" }]);
  });

  test("a token that ends while its request is held, or its body is on its way, gets nothing", async () => {
    const { ada } = await signedUp();
    const game = await seat([ada], { bots: ["normal"] });
    const { version } = await game.view();
    const { id, token } = await ada.ok("POST", TOKENS, { name: "Bot", scopes: ["play"] });
    const held = ada.as(token).get(`${game.path}/events?after=${version}&wait=25`);
    const body = new TransformStream();
    const slow = ada.as(token).post(`${game.path}/resign`, body.readable);
    await game.view();
    await ada.ok("DELETE", `${TOKENS}/${id}`);
    await body.writable.close();
    expect(outcome(await slow)).toBe("401 unauthorized");
    await game.move();
    expect(outcome(await held)).toBe("401 unauthorized");
  });
});
