import { describe, expect, test } from "vitest";
import { changeAccount } from "../../../../api/features/players/account.ts";
import { deviceNameOf } from "../../../../api/features/players/tokens/device-name.ts";
import { SCOPES } from "../../../../api/features/players/tokens/token.ts";
import { DAY, HOUR, iso, MINUTE } from "../../../../api/platform/time.ts";
import { outcome } from "../../../kit/client.ts";
import { ADAPTERS } from "../../../kit/tables.ts";
import { createWorld, START } from "../../../kit/world.ts";

const TOKENS = "/v1/me/tokens";
const IPHONE =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1";

test.each([
  [IPHONE, "Safari on iPhone"],
  [IPHONE.replace("Version/17.5", "CriOS/126.0"), "Chrome on iPhone"],
  [
    "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/126.0 Mobile Safari/537.36",
    "Chrome on Android",
  ],
  [
    "Mozilla/5.0 (Windows NT 10.0) AppleWebKit/537.36 Chrome/126.0 Safari/537.36 Edg/126.0",
    "Edge on Windows",
  ],
  [
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 14.5; rv:128.0) Gecko/20100101 Firefox/128.0",
    "Firefox on Mac",
  ],
  ["<b>curl</b>/8", "Unknown device"],
])("a device is named from its browser: %s", (userAgent, name) => {
  expect(deviceNameOf(userAgent)).toBe(name);
});

const works = async (client) => outcome(await client.get("/v1/me")) === "200";
const names = async (client) => (await client.all(TOKENS)).map(({ name }) => name);

async function link(from, deviceName) {
  const { code } = await from.ok("POST", "/v1/me/sign-in-links");
  return from.as((await from.as().ok("POST", "/v1/sign-in/link", { code, deviceName })).token);
}

async function byKey(key, body = {}) {
  return key.as((await key.ok("POST", "/v1/sign-in/key", body)).token);
}

async function newKey(device) {
  return device.as((await device.ok("POST", "/v1/me/recovery-key")).token);
}

describe.each(ADAPTERS)("devices, on the %s table", (adapter) => {
  async function onPhone(environment = {}) {
    const world = await createWorld(adapter, environment);
    const body = { name: "Ada", device: true };
    const { token } = await world.api.ok("POST", "/v1/players", body, { "User-Agent": IPHONE });
    return { world, phone: world.api.as(token) };
  }

  test("the key outlasts the phone that it was saved on, and the laptop that signs out", async () => {
    const { phone } = await onPhone();
    const key = await newKey(phone);
    const laptop = await link(phone, "Laptop");
    const [first] = await laptop.all(TOKENS);
    expect(first).toMatchObject({ name: "Safari on iPhone", kind: "device", current: false });
    await laptop.ok("DELETE", `${TOKENS}/${first.id}`);
    await laptop.ok("DELETE", `${TOKENS}/current`);
    expect([await works(phone), await works(laptop)]).toEqual([false, false]);
    expect(await names(await byKey(key, { deviceName: "Tablet" }))).toEqual([
      "Recovery key",
      "Tablet",
    ]);
  });

  test("any token may end itself, but not the last way in", async () => {
    const { phone } = await onPhone();
    const reader = await phone.withScopes([]);
    expect(await reader.read(`${TOKENS}/current`)).toMatchObject({
      scopes: ["read"],
      kind: "plain",
    });
    expect(outcome(await phone.delete(`${TOKENS}/current`))).toBe("409 limit_reached");
    expect(outcome(await reader.delete(`${TOKENS}/current`))).toBe("204");
    expect(await works(reader)).toBe(false);
  });

  test("of two devices that sign out at once, one stays", async () => {
    const { phone } = await onPhone();
    const both = [phone, await link(phone, "Laptop")];
    const answers = await Promise.all(both.map((device) => device.delete(`${TOKENS}/current`)));
    expect(answers.map(outcome).sort()).toEqual(["204", "409 limit_reached"]);
  });

  test("a new recovery key ends the old one, and no device or program", async () => {
    const { phone } = await onPhone();
    const old = await newKey(phone);
    const bot = await phone.withScopes(SCOPES);
    const others = [bot, await byKey(old), await byKey(bot), await newKey(phone)];
    expect(await Promise.all([old, ...others].map(works))).toEqual([false, true, true, true, true]);
  });

  test("signing in by a token leaves it plain, whatever its name, so a new key doesn't end it", async () => {
    const ada = await (await createWorld(adapter)).api.signUp();
    const keys = [ada];
    for (const name of ["Sign-up", "From the host", "Another device", "Recovery key"])
      keys.push(await ada.withScopes(SCOPES, { name }));
    for (const key of keys) await (await byKey(key)).ok("DELETE", `${TOKENS}/current`);
    await newKey(ada);
    for (const key of keys) expect((await key.read(`${TOKENS}/current`)).kind).toBe("plain");
  });

  test("a key that release 0.2.0 adopted is a recovery key like any other", async () => {
    const { api, services } = await createWorld(adapter);
    const ada = await api.signUp();
    await changeAccount(services, ada.id, (account) => ({
      ...account,
      tokens: [{ ...account.tokens[0], name: "Recovery key", kind: "recovery", adopted: true }],
    }));
    const device = await byKey(ada);
    const key = await ada.read(`${TOKENS}/current`);
    expect(key.kind).toBe("recovery");
    expect(key).not.toHaveProperty("adopted");
    await newKey(device);
    expect(await works(ada)).toBe(false);
  });

  test("a link works once, even when it is used twice at once", async () => {
    const { world, phone } = await onPhone();
    const { code, url } = await phone.ok("POST", "/v1/me/sign-in-links");
    expect(url).toBe(`https://cards.example.com/signin#link=${code}`);
    expect(await works(phone.as(code))).toBe(false);
    const answers = await Promise.all(
      [1, 2].map(() => world.api.post("/v1/sign-in/link", { code })),
    );
    expect(answers.map(outcome).sort()).toEqual(["201", "422 not_verified"]);
  });

  test("a link ends after ten minutes, or with the device that made it", async () => {
    const { world, phone } = await onPhone();
    const laptop = await link(phone, "Laptop");
    const links = [];
    for (const maker of [phone, laptop, laptop])
      links.push(await maker.ok("POST", "/v1/me/sign-in-links"));
    const use = async ({ code }) => outcome(await world.api.post("/v1/sign-in/link", { code }));
    await phone.ok("DELETE", `${TOKENS}/current`);
    expect(await use(links[0])).toBe("422 not_verified");
    await world.pass(10 * MINUTE - 1);
    expect(await use(links[1])).toBe("201");
    await world.pass(1);
    expect(await use(links[2])).toBe("422 not_verified");
  });

  test("a token's use is written once a day", async () => {
    const { world, phone } = await onPhone();
    await phone.withScopes([]);
    const uses = async () => (await phone.all(TOKENS)).map(({ lastUsedAt }) => lastUsedAt);
    await world.pass(DAY - 1);
    expect(await uses()).toEqual([iso(START), null]);
    await world.pass(1);
    expect(await uses()).toEqual([iso(START + DAY), null]);
    await world.pass(HOUR);
    expect(await uses()).toEqual([iso(START + DAY), null]);
  });

  test("at the cap, a sign-in ends the least recently used device, and never a key", async () => {
    const { world, phone } = await onPhone();
    const key = await newKey(phone);
    const [older, newer] = [await link(phone, "Older"), await link(phone, "Newer")];
    for (let made = 4; made < 20; made++) await phone.withScopes([]);
    await world.pass(2 * DAY);
    await works(older);
    const latest = await link(phone, "Latest");
    expect(await Promise.all([phone, key, older, newer].map(works))).toEqual([
      true,
      true,
      true,
      false,
    ]);
    expect(await names(latest)).toHaveLength(20);
  });

  test("twenty tokens for programs don't lock a player out", async () => {
    const ada = await (await createWorld(adapter)).api.signUp();
    for (let made = 1; made < 20; made++) await ada.withScopes([]);
    await byKey(ada);
    expect(await names(await byKey(ada))).toHaveLength(21);
  });
});

test("failed sign-ins count against their address, and nobody else's", async () => {
  const world = await createWorld("embedded", { MATCHEM_RATE_LIMITS: "on" });
  const guess = async (client) => outcome(await client.post("/v1/sign-in/link", { code: "wrong" }));
  for (let tries = 0; tries < 500; tries++) expect(await guess(world.api)).toBe("422 not_verified");
  expect(await guess(world.api)).toBe("429 rate_limited");
  expect(await guess(world.from("192.0.2.2"))).toBe("422 not_verified");
});
