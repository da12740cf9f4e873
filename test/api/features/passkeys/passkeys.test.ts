import { generateKeyPairSync } from "node:crypto";
import { isoCBOR } from "@simplewebauthn/server/helpers";
import { describe, expect, test } from "vitest";
import { exampleAuthenticator } from "../../../../api/features/passkeys/example-authenticator.ts";
import { changePasskeys } from "../../../../api/features/passkeys/passkey.ts";
import { accountKey } from "../../../../api/features/players/account.ts";
import { migrate, rewindMigrations } from "../../../../api/migrations/run.ts";
import { newToken } from "../../../../api/operator/new-token.ts";
import { DAY, iso, MINUTE } from "../../../../api/platform/time.ts";
import { outcome } from "../../../kit/client.ts";
import { addPasskey, passkeyAssertion, signInByPasskey } from "../../../kit/passkeys.ts";
import { ADAPTERS, itemsOf } from "../../../kit/tables.ts";
import { createWorld, PUBLIC_URL, START } from "../../../kit/world.ts";
import { exportOf, importInto, quietly } from "../../operator/kit.ts";

const PASSKEYS = "/v1/me/passkeys";
const REFUSED = "422 not_verified";

describe.each(ADAPTERS)("passkeys, on the %s table", (adapter) => {
  async function withPasskey() {
    const world = await createWorld(adapter);
    const ada = await world.api.signUp();
    return { world, api: world.api, ada, ...(await addPasskey(ada)) };
  }

  test("a passkey signs in with no name, and gives the device a token of its own", async () => {
    const { api, ada, authenticator } = await withPasskey();
    const { status, body } = await signInByPasskey(api, authenticator);
    expect([status, body.player.id]).toEqual([201, ada.id]);
    expect(await api.as(body.token).read("/v1/me/tokens/current")).toMatchObject({
      kind: "device",
    });
    expect(await ada.all(PASSKEYS)).toMatchObject([
      { site: "cards.example.com", lastUsedAt: iso(START) },
    ]);
  });

  test("a challenge is good once, for five minutes, and for its own purpose", async () => {
    const { world, api, ada, authenticator } = await withPasskey();
    const send = async (body) => outcome(await api.post("/v1/sign-in/passkey", body));
    const [first, late] = [
      await passkeyAssertion(api, authenticator),
      await passkeyAssertion(api, authenticator),
    ];
    expect((await Promise.all([send(first), send(first)])).sort()).toEqual(["201", REFUSED]);

    const options = await ada.ok("POST", `${PASSKEYS}/options`);
    expect(await send(authenticator.get({ ...options, rpId: options.rp.id }, PUBLIC_URL))).toBe(
      REFUSED,
    );
    const ben = await api.signUp("Ben");
    expect(
      outcome(await ben.post(PASSKEYS, exampleAuthenticator("Ben").create(options, PUBLIC_URL))),
    ).toBe(REFUSED);
    await world.pass(5 * MINUTE);
    expect(await send(late)).toBe(REFUSED);
  });

  test("another site, another key and another player's name are refused", async () => {
    const { api, authenticator } = await withPasskey();
    const ben = await addPasskey(await api.signUp("Ben"));
    expect(outcome(await signInByPasskey(api, authenticator, "https://other.example"))).toBe(
      REFUSED,
    );
    for (const field of ["signature", "userHandle"]) {
      const options = await api.ok("POST", "/v1/sign-in/passkey/options");
      const [own, other] = [authenticator, ben.authenticator].map((one) =>
        one.get(options, PUBLIC_URL),
      );
      const mixed = { ...own, response: { ...own.response, [field]: other.response[field] } };
      expect(outcome(await api.post("/v1/sign-in/passkey", mixed))).toBe(REFUSED);
    }
  });

  test("a passkey is a way in, so the last token may end, or else the last passkey", async () => {
    const { api, ada, authenticator, passkey } = await withPasskey();
    const admin = await ada.withScopes(["account"]);
    await ada.ok("DELETE", "/v1/me/tokens/current");
    expect(outcome(await admin.delete(`${PASSKEYS}/${passkey.id}`))).toBe("409 limit_reached");
    const device = api.as((await signInByPasskey(api, authenticator)).body.token);
    const both = [
      device.delete("/v1/me/tokens/current"),
      admin.delete(`${PASSKEYS}/${passkey.id}`),
    ];
    expect((await Promise.all(both)).map(outcome).sort()).toEqual(["204", "409 limit_reached"]);
  });

  test("a passkey ends when it is removed, or the host revokes the player's others", async () => {
    const { world, api, ada, authenticator, passkey } = await withPasskey();
    const second = await addPasskey(ada, PUBLIC_URL, "second");
    await ada.ok("DELETE", `${PASSKEYS}/${passkey.id}`);
    expect(outcome(await signInByPasskey(api, authenticator))).toBe(REFUSED);
    expect(outcome(await signInByPasskey(api, second.authenticator))).toBe("201");
    await newToken(world.services, { player: ada.id, revokeOthers: true }, quietly);
    expect(outcome(await signInByPasskey(api, second.authenticator))).toBe(REFUSED);
  });

  test("a player has ten at most", async () => {
    const { ada } = await withPasskey();
    for (let made = 1; made < 10; made++) await addPasskey(ada, PUBLIC_URL, String(made));
    expect(outcome(await ada.post(`${PASSKEYS}/options`))).toBe("409 limit_reached");
    expect(await ada.all(PASSKEYS, 3)).toHaveLength(10);
  });

  test("passkeys are exported and imported, and are deleted with the account", async () => {
    const { world, api, ada, authenticator } = await withPasskey();
    const { text, faults } = await exportOf(world);
    const restored = await createWorld(adapter, {}, "restored");
    await importInto(restored, text);
    expect([faults, outcome(await signInByPasskey(restored.api, authenticator))]).toEqual([
      [],
      "201",
    ]);

    // A token's later use doesn't make the account differ from its backup.
    await world.pass(DAY);
    await ada.read("/v1/me");
    expect(await importInto(world, text)).toMatchObject({ written: 0 });

    await ada.ok("DELETE", "/v1/me");
    expect(outcome(await signInByPasskey(api, authenticator))).toBe(REFUSED);
    await world.pass(10 * MINUTE);
    expect((await itemsOf(world.table)).filter(({ pk }) => pk.includes(ada.id))).toMatchObject([
      accountKey(ada.id),
    ]);
  });
});

const STACK = "abc.execute-api.eu-west-1.amazonaws.com";

test.each([
  ["http://127.0.0.1:8787", true, {}, "localhost"],
  ["http://0.0.0.0:8787", true, { Origin: "http://localhost:8787" }, "localhost"],
  [
    "http://127.0.0.1:8787",
    true,
    { Origin: "http://127.0.0.1:8787", Host: "127.0.0.1:8787" },
    "not_enabled",
  ],
  ["http://cards.test", false, {}, "not_enabled"],
  ["https://192.0.2.7", false, {}, "not_enabled"],
  [PUBLIC_URL, true, { Origin: `https://${STACK}`, Host: STACK }, STACK],
  [PUBLIC_URL, true, { Origin: "https://other.example", Host: "cards.example.com" }, "not_enabled"],
])(
  "a server at %s offers passkeys (%s), and to a page with %o answers %s",
  async (url, offered, headers, answer) => {
    const { api } = await createWorld("embedded", { MATCHEM_PUBLIC_URL: url });
    expect((await api.read("/v1/server")).passkeys).toBe(offered);
    const { body } = await api.post("/v1/sign-in/passkey/options", {}, headers);
    expect(body.rpId ?? body.code).toBe(answer);
  },
);

const cose = (...entries) => Buffer.from(isoCBOR.encode(new Map(entries)));
const bytes = (base64url) => new Uint8Array(Buffer.from(base64url, "base64url"));
const okp = (x, algorithm = -8) => cose([1, 1], [3, algorithm], [-1, 6], [-2, bytes(x)]);
const ec = ({ x, y }) => cose([1, 2], [3, -7], [-1, 1], [-2, bytes(x)], [-3, bytes(y)]);
const rsa = ({ n, e }) => cose([1, 3], [3, -257], [-1, bytes(n)], [-2, bytes(e)]);
const jwk = (type, options) =>
  generateKeyPairSync(type, options).publicKey.export({ format: "jwk" });
const [P256, RSA] = [jwk("ec", { namedCurve: "P-256" }), jwk("rsa", { modulusLength: 2048 })];

test.each([
  ["a P-256 key", ec(P256), "201"],
  ["an RSA key", rsa(RSA), "201"],
  ["one byte of Ed25519", okp("AQ"), REFUSED],
  ["one byte of P-256", ec({ x: "AQ", y: "AQ" }), REFUSED],
  ["one byte of RSA", rsa({ ...RSA, n: "AQ" }), REFUSED],
  ["an RSA exponent of 0", rsa({ ...RSA, e: "AA" }), REFUSED],
  ["a point off its curve", ec({ x: P256.x, y: P256.x }), REFUSED],
  ["a key of another algorithm than it names", okp(P256.x, -7), REFUSED],
])("a passkey with %s gets %s", async (_, key, expected) => {
  const ada = await (await createWorld()).api.signUp();
  const made = exampleAuthenticator("Ada").create(
    await ada.ok("POST", `${PASSKEYS}/options`),
    PUBLIC_URL,
  );
  const attestation = isoCBOR.decodeFirst(bytes(made.response.attestationObject));
  const beforeKey = attestation.get("authData").subarray(0, -okp(P256.x).length);
  attestation.set("authData", new Uint8Array([...beforeKey, ...key]));
  made.response.attestationObject = Buffer.from(isoCBOR.encode(attestation)).toString("base64url");
  expect(outcome(await ada.post(PASSKEYS, made))).toBe(expected);
});

test("an upgrade removes a stored passkey that can't work, so it isn't the last way in", async () => {
  const world = await createWorld();
  const [ada, ben] = [await world.api.signUp(), await world.api.signUp("Ben")];
  await addPasskey(ada);
  const { authenticator } = await addPasskey(ben);
  await changePasskeys(world.services, ada.id, ([passkey]) => [
    { ...passkey, publicKey: okp("AQ").toString("base64url") },
  ]);
  await rewindMigrations(world.services, 0);
  await migrate(world.services, () => {});

  expect(await ada.all(PASSKEYS)).toEqual([]);
  expect(outcome(await ada.delete("/v1/me/tokens/current"))).toBe("409 limit_reached");
  expect(outcome(await signInByPasskey(world.api, authenticator))).toBe("201");
});
