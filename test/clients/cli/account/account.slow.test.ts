import { readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { serverAddress } from "../../../../clients/cli/account/address.ts";
import { ONE_HAND, seat, startGame } from "../../../kit/games.ts";
import { eventually } from "../../../kit/receiver.ts";
import { startTestServer } from "../../../kit/server.ts";
import { newUser, startListener } from "../kit.ts";

test("login keeps a token that only its owner can read, and never drops one unasked", async () => {
  const { url, api } = await startTestServer();
  const user = await newUser();
  const file = join(user.home, "matchem", "logins.json");
  const { player } = JSON.parse((await user.run(["login", url, "--name", "Ada", "--json"])).stdout);
  expect((await stat(file)).mode & 0o777).toBe(0o600);
  const kept = await readFile(file, "utf8");
  expect(await api.as(JSON.parse(kept).servers[url].token).read("/v1/me")).toEqual(player);

  const ben = await api.signUp("Ben");
  const link = `${url}/signin#key=${ben.token}`;
  expect(await user.run(["login", link])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("--force"),
  });
  expect((await user.run(["login", "--force", "--token", "mt_wrong"])).code).toBe(1);
  expect(await readFile(file, "utf8")).toBe(kept);
  const input = `Your recovery key.\r\n\r\n${ben.token}\r\n`;
  expect((await user.run(["login", "--force", "--token", "-"], { input })).stdout).toContain(
    "Signed in as Ben",
  );
});

test("login doesn't replace a player's only full token with a limited one unasked", async () => {
  const { url, api } = await startTestServer();
  const [ada, user] = [await api.signUp(), await newUser()];
  const login = (token, ...more) => user.run(["login", url, "--token", token, ...more]);
  const limited = await ada.withScopes(["play"]);
  await login(ada.token);
  expect(await login(limited.token)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("last way in"),
  });
  expect(await readFile(join(user.home, "matchem", "logins.json"), "utf8")).toContain(ada.token);
  expect((await login(limited.token, "--force")).code).toBe(0);
  expect((await login(ada.token)).code).toBe(0);
});

test.each([
  ["cards.example/", "https://cards.example"],
  ["localhost:8787/v1", "http://localhost:8787"],
  ["https://cards.example/signin", "https://cards.example"],
  [`https://cards.example/play/${"a".repeat(22)}#invite=b`, "https://cards.example"],
  ["https://example.com/cards/", "https://example.com/cards"],
])("%s names the server %s", (given, server) => {
  expect(serverAddress(given)).toBe(server);
});

test("a token goes to its own server only", async () => {
  const { url, api } = await startTestServer();
  const authorizations = [];
  const other = await startListener((request, response) => {
    authorizations.push(request.headers.authorization);
    response.end('{"items":[],"nextCursor":null}');
  });
  const [user, { token }] = [await newUser(), await api.signUp()];
  await user.run(["login", url, "--token", token]);
  const lobby = ["games", "--filter", "lobby", "--server", other];
  await user.run(lobby, { MATCHEM_URL: url, MATCHEM_TOKEN: token });
  await user.run(["verify", `${other}/play/${"a".repeat(22)}`], { MATCHEM_TOKEN: token });
  expect(authorizations).toEqual([undefined, undefined]);
});

test("games lists those that wait on you first, or as JSON", async () => {
  const { url, api } = await startTestServer();
  const ada = await api.signUp();
  const { id } = await seat([ada], { bots: ["easy"] });
  await ada.ok("POST", "/v1/games");
  await eventually(async () => expect(await ada.all("/v1/me/games")).toHaveLength(2));
  const user = await newUser({ MATCHEM_URL: url, MATCHEM_TOKEN: ada.token });
  expect((await user.run(["games"])).stdout).toMatch(
    new RegExp(
      `^${id} +your turn, 7 days left +Ada \\(0\\), easy bot \\(0\\)\n\\w+ +waiting +Ada, an open seat\n$`,
    ),
  );
  const { stdout } = await user.run(["games", "--filter", "turn", "--json"]);
  expect(JSON.parse(stdout)).toEqual(await ada.all("/v1/me/games?filter=turn"));
});

test("verify passes a game by its id or its file, and names the event that was changed", async () => {
  const { url, api } = await startTestServer();
  const testGame = await startGame(api, { ...ONE_HAND, visibility: "public" });
  await testGame.play();
  const user = await newUser({ MATCHEM_URL: url });
  const record = await api.read(`${testGame.path}/record`);
  await writeFile(join(user.home, "game.json"), `\uFEFF${JSON.stringify(record)}`, "utf16le");
  for (const source of [testGame.id, "game.json"]) {
    expect(await user.run(["verify", source])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`Verified. All ${record.events.length} events`),
    });
  }
  record.events[3].pile[0] = 13;
  const { code, stdout } = await user.run(["verify", "-", "--json"], {
    input: JSON.stringify(record),
  });
  expect([code, JSON.parse(stdout)]).toMatchObject([1, { ok: false, seq: 4 }]);
});

test("login takes a one-time link, and doesn't use it up while another player is kept", async () => {
  const { url, api } = await startTestServer();
  const user = await newUser();
  await user.run(["login", url, "--name", "Ada"]);
  const { url: link } = await (await api.signUp("Ben")).ok("POST", "/v1/me/sign-in-links");
  expect((await user.run(["login", link])).stderr).toContain("--force");
  expect((await user.run(["login", link, "--force"])).stdout).toContain("Signed in as Ben");
  expect((await user.run(["login", link])).stderr).toContain("A link is good once");
});
