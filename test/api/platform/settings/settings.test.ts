import { chmodSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { openMatchem } from "../../../../api/hosts/node/matchem.ts";
import { connect } from "../../../../api/operator/index.ts";
import { refuseNearMisses, SERVER_VARIABLES } from "../../../../api/platform/settings/names.ts";
import { openEmbedded, readStorageChoice } from "../../../../api/platform/table/open.ts";
import { scratchFolder } from "../../../kit/cleanup.ts";
import { startTestServer } from "../../../kit/server.ts";

test.each([
  ["MATCHEM_SIGNUPKEY", "MATCHEM_SIGNUP_KEY"],
  ["MATCHEM_SIGN_UP_KEY", "MATCHEM_SIGNUP_KEY"],
  ["MATCHEM_SIGNUP", "MATCHEM_SIGNUP_KEY"],
  ["MATCHEM_DATA", "MATCHEM_DATA_DIR"],
  ["MATCHEM_DATA_DIRECTORY", "MATCHEM_DATA_DIR"],
  ["MATCHEM_SINGUP_KEY", "MATCHEM_SIGNUP_KEY"],
  ["matchem_signup_key", "MATCHEM_SIGNUP_KEY"],
  ["MATCH_EM_SIGNUP_KEY", "MATCHEM_SIGNUP_KEY"],
  ["MATCHM_SIGNUP_KEY", "MATCHEM_SIGNUP_KEY"],
  ["\ufeffMATCHEM_SIGNUP_KEY", "MATCHEM_SIGNUP_KEY"],
  ["MATCHEM_TRUSTED_PROXY", "MATCHEM_TRUSTED_PROXIES"],
  ["MATCHEM_RATE_LIMIT", "MATCHEM_RATE_LIMITS"],
  ["MATCHEM_TABEL", "MATCHEM_TABLE"],
  ["MATCHEM_FROM_MAIL", "MATCHEM_MAIL_FROM"],
])("%j is a near miss of %s", (given, meant) => {
  expect(() => refuseNearMisses({ [given]: "abc" }, SERVER_VARIABLES)).toThrow(
    `Did you mean ${meant}?`,
  );
});

test.each([
  ...["URL", "TOKEN", "WEBHOOK_SECRET", "STAGE", "ALARM_EMAIL", "STREAM_URL", "VERSION", "HOME"],
  // Kubernetes sets these for a service named matchem.
  ...["PORT", "SERVICE_HOST", "PORT_8787_TCP"],
])("MATCHEM_%s is no near miss", (name) => {
  expect(() => refuseNearMisses({ [`MATCHEM_${name}`]: "abc" }, SERVER_VARIABLES)).not.toThrow();
});

test("a near miss stops the server, a command and an embedded app, and its value isn't shown", async () => {
  const environment = { MATCHEM_SIGNUPKEY: "abc", MATCHEM_DATA_DIR: await scratchFolder() };
  const message = /^There is no setting "MATCHEM_SIGNUPKEY". Did you mean MATCHEM_SIGNUP_KEY\?$/;
  await expect(startTestServer(environment)).rejects.toThrow(message);
  await expect(connect(environment)).rejects.toThrow(message);
  await expect(openMatchem({ environment })).rejects.toThrow(message);
  await expect(openMatchem({ signUpKey: "abc" })).rejects.toThrow("Did you mean signupKey?");
});

test.each(["\r", " ", " \t\r"])("values that end in %j give the clean result", async (end) => {
  const folder = join(await scratchFolder(), "cards");
  const clean = {
    PORT: "0",
    HOST: "127.0.0.1",
    MATCHEM_DATA_DIR: folder,
    MATCHEM_TABLE: "",
    MATCHEM_SIGNUP_KEY: "abc",
    MATCHEM_PUBLIC_URL: "https://cards.example.com",
    MATCHEM_RATE_LIMITS: "off",
  };
  const { api, storageName } = await startTestServer(
    Object.fromEntries(Object.entries(clean).map(([name, value]) => [name, value + end])),
  );
  expect(storageName).toBe(`Data folder: ${folder} (new)`);
  const signUp = async (signupKey) =>
    (await api.post("/v1/players", { name: "Ada", signupKey })).status;
  expect([await signUp("abc"), await signUp(`abc${end}`), await signUp("")]).toEqual([
    201, 201, 403,
  ]);
});

test("~ is the home folder, which is new only once", async () => {
  const home = await scratchFolder();
  for (const name of ["HOME", "USERPROFILE"]) vi.stubEnv(name, home);
  onTestFinished(() => vi.unstubAllEnvs());
  for (const note of [" (new)", ""]) {
    const server = await startTestServer({ MATCHEM_DATA_DIR: "~/cards" });
    expect(server.storageName).toBe(`Data folder: ${join(home, "cards")}${note}`);
    await server.stop();
  }
});

test("games that an earlier release kept under the value as it was written still open", async () => {
  const folder = join(await scratchFolder(), "cards\r");
  await (await openEmbedded(folder)).close();
  expect(readStorageChoice({ MATCHEM_DATA_DIR: folder }).folder).toBe(folder);
});

test("a data folder that others could read is closed to them, unless it holds other things too", async () => {
  const modes = [];
  for (const isShared of [false, true]) {
    const folder = join(await scratchFolder(), "cards");
    mkdirSync(folder);
    chmodSync(folder, 0o755);
    if (isShared) writeFileSync(join(folder, "notes.txt"), "");
    await (await openEmbedded(folder)).close();
    modes.push(statSync(folder).mode & 0o777);
  }
  expect(modes).toEqual([0o700, 0o755]);
});
