import { once } from "node:events";
import { chmod, readdir, stat, writeFile } from "node:fs/promises";
import { connect } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { forThisTest, scratchFolder } from "../../../kit/cleanup.ts";
import { keyed } from "../../../kit/client.ts";
import { startDynalite } from "../../../kit/dynalite.ts";
import { greedyMove, ONE_HAND, startGame, TestGame } from "../../../kit/games.ts";
import { launchServer, spawnServer, startTestServer } from "../../../kit/server.ts";
import { ADAPTERS } from "../../../kit/tables.ts";

async function refusal(environment) {
  const { exited, output } = await launchServer(environment);
  expect([await exited, output.stdout]).toEqual([1, ""]);
  expect(output.stderr).toMatch(/^.+\n$/);
  return output.stderr;
}

const RESTARTS = {
  embedded: ["SIGINT", async () => ({})],
  dynamodb: ["SIGTERM", async () => (await forThisTest(startDynalite())).environment],
};

test.each(ADAPTERS)(
  "a game on the %s table goes on after a stop and a new start",
  async (adapter) => {
    const [signal, storage] = RESTARTS[adapter];
    const first = await spawnServer({
      ...(await storage()),
      MATCHEM_PUBLIC_URL: "https://cards.example.com",
    });
    const game = await startGame(first.api, ONE_HAND);
    const { mover, game: seen } = await game.turn();
    const move = [`${game.path}/moves`, greedyMove(seen), keyed("before")];
    const answer = await mover.post(...move);
    expect([await first.stop(signal), first.output.stderr]).toEqual([0, ""]);

    const { api } = await spawnServer(first.environment);
    expect((await mover.at(api).post(...move)).text).toBe(answer.text);
    const resumed = new TestGame(
      game.id,
      game.players.map((player) => player.at(api)),
    );
    expect((await resumed.play()).status).toBe("finished");
  },
);

test.each(["SIGINT", "SIGTERM"])(
  "%s to npm itself stops the server that npm start began",
  async (signal) => {
    const folder = await scratchFolder();
    await chmod(folder, 0o755);
    // Without `prestart`, which would rebuild `dist/` while other tests use it.
    const npm = ["npm", "start", "--ignore-scripts"];
    const { api, stop } = await spawnServer({ MATCHEM_DATA_DIR: folder }, npm);
    await api.signUp();
    expect(await stop(signal)).toBe(0);
    await expect(api.get("/v1/health")).rejects.toThrow("fetch failed");
    // Though others may enter the folder, they can read no file in it.
    for (const name of await readdir(folder))
      expect((await stat(join(folder, name))).mode & 0o077, name).toBe(0);
  },
);

test("a connection that was never used doesn't hold up a stop", async () => {
  const { url, api, stop } = await startTestServer();
  await once(connect(new URL(url).port, "127.0.0.1").resume(), "connect");
  await api.read("/v1/health");
  // With the time limit's timer frozen, only closing that connection can end the stop.
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  await stop();
  await expect(api.get("/v1/health")).rejects.toThrow("fetch failed");
});

test("a taken port stops the start with one clear line", async () => {
  const { port } = new URL((await startTestServer()).url);
  expect(await refusal({ PORT: port })).toMatch(new RegExp(`port ${port} .* in use.* PORT`));
});

test("a second server on one folder stops with one clear line", async () => {
  const { environment } = await startTestServer();
  expect(await refusal(environment)).toMatch(
    /Another server is using the folder .* MATCHEM_DATA_DIR/,
  );
});

test("a data folder that is a file stops the start with one clear line", async () => {
  const file = join(await scratchFolder(), "file");
  await writeFile(file, "");
  expect(await refusal({ MATCHEM_DATA_DIR: file })).toContain("MATCHEM_DATA_DIR");
});

test("a DynamoDB that doesn't answer stops the start with one clear line", async () => {
  const gone = await startDynalite();
  await gone.stop();
  expect(await refusal(gone.environment)).toMatch(/MATCHEM_TABLE .* ECONNREFUSED/);
});

test.each([
  ["PORT", "eighty"],
  ["PORT", "65536"],
  ["MATCHEM_TABLE", "a b"],
  ["MATCHEM_PUBLIC_URL", "cards.example.com"],
  ["MATCHEM_RATE_LIMITS", "maybe"],
  ["MATCHEM_WEBHOOK_ALLOW", "http://localhost/hook"],
  ["MATCHEM_MAX_WAIT_SECONDS", "-1"],
  ["MATCHEM_TRUSTED_PROXIES", "nginx"],
])("%s=%s is refused by name", async (name, value) => {
  await expect(startTestServer({ [name]: value })).rejects.toMatchObject({
    name: "StartError",
    message: expect.stringMatching(new RegExp(`^${name} must be .+, not "${value}"\\.$`)),
  });
});

test("the start line names the data folder, and says that it is new", async () => {
  const { output, environment, url } = await spawnServer();
  expect(output.stdout).toBe(
    `Data folder: ${environment.MATCHEM_DATA_DIR} (new). MATCH'EM is listening on ${url}\n`,
  );
});
