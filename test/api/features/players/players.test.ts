import { describe, expect, test } from "vitest";
import { outcome } from "../../../kit/client.ts";
import { ADAPTERS, itemsOf } from "../../../kit/tables.ts";
import { createWorld } from "../../../kit/world.ts";

describe.each(ADAPTERS)("players, on the %s table", (adapter) => {
  test("sign-up shows the token once, and stores only its hash", async () => {
    const { api, table } = await createWorld(adapter);
    const { status, headers, body } = await api.post("/v1/players", { name: "  Ada " });
    expect([status, headers.get("cache-control")]).toEqual([201, "no-store"]);
    const me = await api.as(body.token).get("/v1/me");
    expect(me.body).toEqual({ ...body.player, name: "Ada" });
    expect(me.headers.get("cache-control")).toBe("private, no-cache");
    expect(JSON.stringify(await itemsOf(table))).not.toContain(body.token.slice(-32));
  });

  test("a name is 1 to 40 characters of any script, with no control characters", async () => {
    const { api } = await createWorld(adapter);
    for (const name of ["李", "Zoë O'Neil", "🂡".repeat(40), "👩‍👩‍👧", "<b>", "مريم"]) {
      expect((await api.ok("POST", "/v1/players", { name })).player.name).toBe(name);
    }
    for (const name of [
      "",
      "  ",
      "x".repeat(41),
      "a\nb",
      "\u001b[2J",
      "a\u202eb",
      "\u200b",
      "\ud800",
      7,
      null,
    ]) {
      const { body } = await api.post("/v1/players", { name });
      expect(body.errors[0].pointer, JSON.stringify(name)).toBe("/name");
    }
  });

  test("a sign-up key closes sign-up to those without it", async () => {
    const { api } = await createWorld(adapter, { MATCHEM_SIGNUP_KEY: "family" });
    const signUp = async (signupKey) =>
      outcome(await api.post("/v1/players", { name: "Ada", signupKey }));
    expect(await signUp(undefined)).toBe("403 signup_closed");
    expect(await signUp("Family")).toBe("403 signup_closed");
    expect(await signUp("family")).toBe("201");
  });

  test("a bad token is refused even where none is needed", async () => {
    const { api } = await createWorld(adapter);
    const ada = await api.signUp();
    for (const header of [
      "Bearer nope",
      ada.token,
      `Bearer ${ada.token}x`,
      `Bearer ${ada.token.slice(0, -4)}0000`,
      "Basic eDp5",
    ]) {
      const answer = await api.get("/v1/games", { Authorization: header });
      expect(outcome(answer)).toBe("401 unauthorized");
      expect(answer.headers.get("www-authenticate")).toBe("Bearer");
    }
    expect(outcome(await api.get("/v1/me", { Authorization: `bearer ${ada.token}` }))).toBe("200");
  });
});
