import { expect, test } from "vitest";
import { iso } from "../../../../api/platform/time.ts";
import manifest from "../../../../package.json" with { type: "json" };
import { outcome } from "../../../kit/client.ts";
import { createWorld, START } from "../../../kit/world.ts";

test.each([
  [{}, "open"],
  [{ MATCHEM_SIGNUP_KEY: "hush" }, "key"],
])("with %j the server says its time, and that sign-up is %s", async (environment, signup) => {
  const { api } = await createWorld("embedded", environment);
  const { body, text } = await api.get("/v1/server");
  expect(body).toMatchObject({ version: manifest.version, time: iso(START), signup });
  expect(text).not.toContain("hush");
});

test("a player is found by their id under their present name, until they are deleted", async () => {
  const { api } = await createWorld();
  const ada = await api.signUp();
  await ada.patch("/v1/me", { name: "Ada L" });
  expect(await api.read(`/v1/players/${ada.id}`)).toMatchObject({ id: ada.id, name: "Ada L" });
  await ada.delete("/v1/me");
  expect(outcome(await api.get(`/v1/players/${ada.id}`))).toBe("404 not_found");
});
