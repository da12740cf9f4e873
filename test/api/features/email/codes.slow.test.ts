import { describe, expect, test, vi } from "vitest";
import { accountKey } from "../../../../api/features/players/account.ts";
import { RECORD_KEY } from "../../../../api/migrations/record.ts";
import { newToken } from "../../../../api/operator/new-token.ts";
import { HOUR, MINUTE } from "../../../../api/platform/time.ts";
import { outcome } from "../../../kit/client.ts";
import { createMailWorld } from "../../../kit/mail.ts";
import { ADAPTERS, itemsOf } from "../../../kit/tables.ts";
import { exportOf, importInto, quietly } from "../../operator/kit.ts";

const ADA = "ada@example.com";
const REFUSED = "422 not_verified";
const EMAIL = "/v1/me/email";

async function withAddress(adapter, environment = {}) {
  const world = await createMailWorld(adapter, environment);
  const ada = await world.api.signUp();
  expect((await world.confirm(ada, " Ada@Example.com")).body).toEqual({
    address: ADA,
    refused: false,
  });
  const ask = (address = ADA, from = world.api) => from.post("/v1/sign-in/email", { address });
  const enter = (code, address = ADA) =>
    world.api.post("/v1/sign-in/email/confirm", { address, code });
  const newCode = async () => (await ask()) && (await world.newestMail()).code;
  return { world, ada, ask, enter, newCode };
}

describe.each(ADAPTERS)("email codes, on the %s table", (adapter) => {
  test("a code signs in once, even when it is sent twice at once", async () => {
    const { world, ada, enter, newCode } = await withAddress(adapter);
    const code = await newCode();
    const answers = await Promise.all([enter(code), enter(code)]);
    expect(answers.map(outcome).sort()).toEqual(["201", REFUSED]);
    expect(answers.find(({ status }) => status === 201).body.player.id).toBe(ada.id);
    expect(world.smtp.received.at(-1)).toMatchObject({
      rcpt: [ADA],
      html: expect.stringContaining(code),
    });
    expect(JSON.stringify(world.log)).not.toMatch(new RegExp(`${ADA}|${code}`));
  });

  test("a code ends after five tries, or 15 minutes", async () => {
    const { world, enter, newCode } = await withAddress(adapter);
    for (const [wrongTries, expected] of [
      [4, "201"],
      [5, REFUSED],
    ]) {
      const code = await newCode();
      await Promise.all(Array.from({ length: wrongTries }, () => enter("00000000")));
      expect(outcome(await enter(code))).toBe(expected);
    }
    const code = await newCode();
    world.clock.now += 15 * MINUTE;
    expect(outcome(await enter(code))).toBe(REFUSED);
  });

  test("asking again leaves the first mail's code good, and the second's for its own 15 minutes", async () => {
    const { world, enter, newCode } = await withAddress(adapter);
    const first = await newCode();
    await world.pass(14 * MINUTE);
    expect(await newCode()).toBe(first);
    await world.pass(14 * MINUTE);
    expect(outcome(await enter(first))).toBe("201");
    expect(await newCode()).not.toBe(first);
  });

  test("a code confirms only the address that it was mailed to", async () => {
    const { world, ada } = await withAddress(adapter);
    const codeFor = async (address) =>
      (await ada.ok("PUT", EMAIL, { address })) && (await world.newestMail()).code;
    const code = await codeFor("mine@example.com");
    expect(await codeFor("mine@example.com")).toBe(code);
    await codeFor("theirs@example.com");
    expect(outcome(await ada.post(`${EMAIL}/confirm`, { code }))).toBe(REFUSED);
  });

  test("an address belongs to one player, until they change or remove it", async () => {
    const { world, ada } = await withAddress(adapter);
    const ben = await world.api.signUp("Ben");
    await world.pass(2 * MINUTE);
    expect(outcome(await world.confirm(ben, ADA))).toBe("409 limit_reached");
    await ada.ok("PUT", EMAIL, { address: "typo@example.com" });
    expect(await ada.read(EMAIL)).toEqual({ address: ADA, refused: false });
    await world.confirm(ada, "new@example.com");
    expect(outcome(await world.confirm(ben, ADA))).toBe("200");
    expect((await world.signIn(ADA)).body.player.id).toBe(ben.id);
    await ada.ok("DELETE", EMAIL);
    expect(outcome(await world.signIn("new@example.com"))).toBe(REFUSED);
  });

  test("an address is a way in, and the host can take it away", async () => {
    const { world, ada, enter, newCode } = await withAddress(adapter);
    const admin = await ada.withScopes(["account"]);
    await ada.ok("DELETE", "/v1/me/tokens/current");
    expect(outcome(await admin.delete(EMAIL))).toBe("409 limit_reached");
    const code = await newCode();
    const { token } = await newToken(
      world.services,
      { player: ada.id, revokeOthers: true },
      quietly,
    );
    expect(outcome(await enter(code))).toBe(REFUSED);
    expect(await ada.as(token).read(EMAIL)).toEqual({ address: null, refused: false });
  });

  test("an address is exported and imported, and is deleted with the account", async () => {
    const { world, ada } = await withAddress(adapter);
    await ada.ok("POST", "/v1/webhooks", { format: "email" });
    const { text, faults } = await exportOf(world);
    const restored = await createMailWorld(adapter, {}, "restored");
    await importInto(restored, text);
    expect([faults, (await restored.signIn(ADA)).body.player.id]).toEqual([[], ada.id]);
    expect(await ada.at(restored.api).all("/v1/webhooks")).toMatchObject([{ format: "email" }]);

    await world.pass(2 * MINUTE);
    await ada.ok("DELETE", "/v1/me");
    await world.pass(10 * MINUTE);
    expect(await itemsOf(world.table)).toMatchObject([RECORD_KEY, accountKey(ada.id)]);
  });

  test("a deleted player's address is free at once, and stays with whoever takes it", async () => {
    const { world, ada } = await withAddress(adapter);
    await ada.ok("DELETE", "/v1/me");
    const again = await world.api.signUp();
    await world.confirm(again, ADA);
    await world.pass(10 * MINUTE);
    expect((await world.signIn(ADA)).body.player.id).toBe(again.id);
  });
});

test("a known and an unknown address get the same answers, after the same calls to the table", async () => {
  const { world, ask, enter } = await withAddress("embedded", { MATCHEM_RATE_LIMITS: "on" });
  const spies = ["get", "query", "put", "update", "add", "delete"].map((name) =>
    vi.spyOn(world.table, name),
  );
  async function observe(address) {
    const seen = [];
    for (let round = 0; round < 7; round++) {
      for (const request of [() => ask(address), () => enter("00000000", address)]) {
        for (const spy of spies) spy.mockClear();
        const mails = world.smtp.received.length;
        const { status, text } = await request();
        seen.push([
          status,
          text,
          spies.map((spy) => spy.mock.calls.length),
          world.smtp.received.length - mails,
        ]);
        await world.settle();
      }
    }
    return seen;
  }
  const known = await observe(ADA);
  expect(await observe("nobody@example.com")).toEqual(known);
  expect(new Set(known.map(([status]) => status))).toEqual(new Set([202, 422]));
  expect(new Set(world.smtp.received.flatMap(({ rcpt }) => rcpt))).toEqual(new Set([ADA]));
  expect(JSON.stringify(await itemsOf(world.table))).not.toContain("nobody");
});

test("requests for other spellings don't spend an address's sign-in codes", async () => {
  const { world, ask } = await withAddress("embedded", { MATCHEM_RATE_LIMITS: "on" });
  for (let caller = 2; caller < 14; caller++)
    await ask(`ada+${caller}@example.com`, world.from(`192.0.2.${caller}`));
  await ask();
  await world.settle();
  expect(world.smtp.received.filter(({ subject }) => /sign in/.test(subject))).toMatchObject([
    { rcpt: [ADA] },
  ]);
});

test("many callers can't flood a mailbox, under any of its spellings", async () => {
  const { world, ask } = await withAddress("embedded", { MATCHEM_RATE_LIMITS: "on" });
  for (let caller = 2; caller < 14; caller++) {
    const from = world.from(`192.0.2.${caller}`);
    expect(outcome(await ask(ADA, from))).toBe("202");
    expect(
      outcome(await (await from.signUp()).put(EMAIL, { address: `a.da+${caller}@example.com` })),
    ).toBe("202");
    await world.settle();
  }
  const subjects = world.smtp.received.map(({ subject }) => subject);
  expect(
    [/sign in/, /confirm/].map((kind) => subjects.filter((subject) => kind.test(subject)).length),
  ).toEqual([10, 10]);

  await world.pass(HOUR);
  expect(outcome(await world.confirm(await world.api.signUp(), "ada+own@example.com"))).toBe("200");
});

async function besieged() {
  const setting = await withAddress("embedded", { MATCHEM_RATE_LIMITS: "on" });
  const { world, ask } = setting;
  let strangers = 1;
  const enterAs = (from, code) => from.post("/v1/sign-in/email/confirm", { address: ADA, code });
  const stranger = () => world.from(`192.0.2.${++strangers}`);
  async function pester(times, guesses) {
    for (let round = 0; round < times; round++) {
      const from = stranger();
      await ask(ADA, from);
      await world.settle();
      for (let guess = 0; guess < guesses; guess++) await enterAs(from, "00000000");
    }
  }
  world.smtp.received.length = 0;
  return { ...setting, pester, stranger, enterAs, mails: world.smtp.received };
}

test("a stranger who shares the owner's IP address can't keep them out for the day", async () => {
  const { world, ask, enter, newCode } = await besieged();
  for (let round = 0; round < 15; round++) expect(outcome(await ask())).toBe("202");
  await world.pass(HOUR);
  expect(outcome(await enter(await newCode()))).toBe("201");
});

test("strangers' requests and guesses leave the owner's code good", async () => {
  const { enter, newCode, pester } = await besieged();
  const code = await newCode();
  await pester(15, 6);
  expect(outcome(await enter(code))).toBe("201");
});

test("past ten mails a mailbox gets one each quarter of an hour, and the owner's comes too", async () => {
  const { world, ask, enter, pester, mails } = await besieged();
  await pester(10, 0);
  for (let minute = 0; minute < 60; minute++) {
    await pester(1, 0);
    await world.pass(MINUTE);
  }
  expect(mails).toHaveLength(14);
  await ask();
  await world.pass(15 * MINUTE);
  expect(mails).toHaveLength(15);
  expect(outcome(await enter(mails.at(-1).code))).toBe("201");
});

test("after a day's hundred tries no short code works, and a long one survives any guessing", async () => {
  const { world, enter, newCode, pester, stranger, enterAs } = await besieged();
  await pester(12, 5);
  await world.pass(HOUR);
  const short = await newCode();
  for (let tries = 60; tries < 100; tries++) await enterAs(stranger(), "00000000");
  expect(outcome(await enter(short))).toBe(REFUSED);

  const long = await newCode();
  expect(long).toMatch(/^\d{16}$/);
  await pester(25, 5);
  expect(outcome(await enter(long))).toBe("201");
});

test("a domain in any script is mailed as DNS spells it, and a code is read as it is typed", async () => {
  const { world, ada, ask, enter } = await withAddress("embedded");
  expect((await world.confirm(ada, "Ines@Bücherei.example")).body.address).toBe(
    "ines@bücherei.example",
  );
  for (const address of ["ines@xn--bcherei-n2a.example", "ｉｎｅｓ＠bu\u0308cherei。example"]) {
    await ask(address);
    const { code, to } = await world.newestMail();
    expect(to).toMatchObject([{ address: "ines@xn--bcherei-n2a.example" }]);
    const wide = code.replace(/\d/g, (digit) => "０１２３４５６７８９"[digit]);
    expect(outcome(await enter(`${wide.slice(0, 4)}\u3000${wide.slice(4)}`, address))).toBe("201");
  }
  expect((await ask("inés@example.com")).text).toContain("Before the @");
});

test.each([
  ["550 5.1.1 No such user", true],
  ["554 5.7.1 Relay access denied", false],
])("after %s, the player is told that their address was refused: %s", async (fault, refused) => {
  const { world, ada } = await withAddress("embedded");
  world.smtp.faults.recipient = fault;
  await ada.ok("PUT", EMAIL, { address: "new@example.com" });
  await world.settle();
  expect(await ada.read(EMAIL)).toEqual({ address: ADA, refused });
  world.smtp.faults.recipient = undefined;
  await ada.ok("PUT", EMAIL, { address: "new@example.com" });
  await world.settle();
  expect(await ada.read(EMAIL)).toEqual({ address: ADA, refused: false });
});

test.each([
  "ada",
  "ada@bücherei.example/x",
  "ada@bü\ncherei.example",
  "ada@example.com, eve@example.com",
  "Ada <ada@example.com>",
  "ada@example.com\r\nBcc: eve@example.com",
])("%j is no address", async (address) => {
  const { api } = await createMailWorld();
  expect(outcome(await api.post("/v1/sign-in/email", { address }))).toBe("422 invalid_request");
});
