import { expect, test } from "vitest";
import { MAX_TOKENS } from "../../../../api/features/players/limits.ts";
import { createWorld } from "../../../kit/world.ts";

const PATH = "/v1/me/recovery-key";

async function start() {
  const ada = await (await createWorld()).api.signUp();
  const make = async (path) => ada.as((await ada.ok("POST", path)).token);
  return { ada, create: () => make(PATH), propose: () => make(`${PATH}/proposal`) };
}

const working = (...keys) =>
  Promise.all(keys.map(async (key) => (await key.get("/v1/me")).status === 200));

test("a proposed key ends the old one only once it is confirmed, and a repeat changes nothing", async () => {
  const { create, propose } = await start();
  const [old, dropped, next] = [await create(), await propose(), await propose()];
  await old.ok("POST", `${PATH}/confirm`);
  expect(await working(old, dropped, next)).toEqual([true, false, true]);
  expect(await next.read("/v1/me/tokens/current")).toMatchObject({
    kind: "recovery",
    pending: true,
  });

  for (let copy = 0; copy < 2; copy++) await next.ok("POST", `${PATH}/confirm`);
  expect(await working(old, next)).toEqual([false, true]);
  expect(await next.read("/v1/me/tokens/current")).not.toHaveProperty("pending");
});

test("a proposed key is no way in until it is confirmed, and only the key itself confirms it", async () => {
  const { ada, propose } = await start();
  const key = await propose();
  expect((await ada.post(`${PATH}/confirm`)).body.code).toBe("not_allowed");
  expect((await ada.delete("/v1/me/tokens/current")).body.code).toBe("limit_reached");
  await key.ok("POST", `${PATH}/confirm`);
  await ada.ok("DELETE", "/v1/me/tokens/current");
});

test("a key can be replaced at the cap of tokens, and making one outright ends a proposal", async () => {
  const { ada, create, propose } = await start();
  const old = await create();
  for (let count = 2; count < MAX_TOKENS; count++) await ada.withScopes([]);
  const [proposed, made] = [await propose(), await create()];
  expect(await working(old, proposed, made)).toEqual([false, false, true]);
  expect(await ada.all("/v1/me/tokens")).toHaveLength(MAX_TOKENS);
});
