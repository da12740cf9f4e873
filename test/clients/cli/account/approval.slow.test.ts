import { expect, test } from "vitest";
import { startTestServer } from "../../../kit/server.ts";
import { newUser } from "../kit.ts";

async function loginAnswered(approve) {
  const { url, api } = await startTestServer();
  const [ada, user] = [await api.signUp("Ada"), await newUser()];
  const login = user.start(["login", url]);
  const [userCode] = await login.shows(/device#code=(\S+)\n/);
  await ada.ok("POST", "/v1/me/grants", { userCode, approve });
  return { ada, user, ...(await login.ended) };
}

test("login with no flag is allowed in a browser, and logout ends the grant", async () => {
  const { ada, user, code, stdout } = await loginAnswered(true);
  expect([code, stdout]).toEqual([0, expect.stringContaining("Signed in as Ada")]);
  expect((await user.run(["games"])).code).toBe(0);
  expect(await ada.all("/v1/me/grants")).toMatchObject([{ scopes: ["read", "play", "webhooks"] }]);
  expect((await user.run(["logout"])).stdout).toContain("The token has ended.");
  expect(await ada.all("/v1/me/grants")).toEqual([]);
  expect((await user.run(["games"])).stderr).toContain("You aren't signed in");
}, 90_000);

test("a login that is refused says so", async () => {
  expect(await loginAnswered(false)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("refused in the browser"),
  });
}, 90_000);

test("logout keeps a last way in unless forced, and never ends a recovery key", async () => {
  const { url, api } = await startTestServer();
  const user = await newUser();
  await user.run(["login", url, "--name", "Ada"]);
  expect(await user.run(["logout"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("last way in"),
  });
  expect((await user.run(["logout", "--force"])).stdout).toContain("was not ended");

  const { token } = await (await api.signUp("Ben")).ok("POST", "/v1/me/recovery-key");
  await user.run(["login", url, "--token", token]);
  expect((await user.run(["logout", url])).stdout).toContain("still works");
  expect((await api.as(token).get("/v1/me")).status).toBe(200);
  expect((await user.run(["logout"])).stdout).toContain("No token is kept");
}, 90_000);

test("logout only forgets a key from signing up, and ends a device's token", async () => {
  const { url, api } = await startTestServer();
  const user = await newUser();
  const { token } = await api.ok("POST", "/v1/players", { name: "Ada" });
  const { code } = await api.as(token).ok("POST", "/v1/me/sign-in-links");
  const device = await api.ok("POST", "/v1/sign-in/link", { code });
  for (const [kept, status] of [
    [token, 200],
    [device.token, 401],
  ]) {
    await user.run(["login", url, "--token", kept]);
    expect((await user.run(["logout"])).stdout).toContain("Signed out");
    expect((await api.as(kept).get("/v1/me")).status).toBe(status);
  }
}, 90_000);

test("login shows a code where the kept token has been revoked", async () => {
  const { url, api } = await startTestServer();
  const [ada, user] = [await api.signUp("Ada"), await newUser()];
  const { token } = await ada.ok("POST", "/v1/sign-in/key", {});
  await user.run(["login", url, "--token", token]);
  await api.as(token).ok("DELETE", "/v1/me/tokens/current");
  const login = user.start(["login"]);
  const [userCode] = await login.shows(/device#code=(\S+)\n/);
  await ada.ok("POST", "/v1/me/grants", { userCode, approve: true });
  expect((await login.ended).stdout).toContain("Signed in as Ada");
}, 90_000);
