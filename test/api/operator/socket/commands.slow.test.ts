import { existsSync } from "node:fs";
import { mkdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { newUser } from "../../../clients/cli/kit.ts";
import { scratchFolder } from "../../../kit/cleanup.ts";
import { ONE_HAND, startGame } from "../../../kit/games.ts";
import { spawnServer, startTestServer } from "../../../kit/server.ts";

test("an export made during play, through the server's socket, imports into a running server", async () => {
  const folder = join(await scratchFolder(), " a long name".repeat(12));
  await mkdir(folder, { mode: 0o755 });
  const [from, to] = [await startTestServer({ MATCHEM_DATA_DIR: folder }), await startTestServer()];
  expect((await stat(join(folder, "operator"))).mode & 0o777).toBe(0o700);
  const testGame = await startGame(from.api);
  const operator = await newUser();

  let exporting = true;
  const playing = (async () => {
    while (exporting) await (await startGame(from.api, ONE_HAND)).play(() => !exporting);
  })();
  const exported = await operator.run(["export", "backup.jsonl"], from.environment);
  exporting = false;
  await playing;
  expect(exported).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Exported \d+ players/),
  });

  expect((await operator.run(["import", "backup.jsonl"], to.environment)).code).toBe(0);
  const ada = testGame.players[0].at(to.api);
  expect(await ada.read(testGame.path)).toEqual({
    ...(await testGame.view()),
    url: `${to.url}/play/${testGame.id}`,
  });
  expect(await ada.all("/v1/me/games")).toMatchObject([{ id: testGame.id }]);
  const rebuilt = await operator.run(["rebuild", "--json"], to.environment);
  expect(JSON.parse(rebuilt.stdout)).toMatchObject({ rows: 0, jobs: 0, faults: [] });
  const { stdout: token } = await operator.run(["token", ada.id], to.environment);
  expect((await to.api.as(token.trim()).read("/v1/me")).id).toBe(ada.id);
});

test("a killed server's socket stops neither a command nor the next server's", async () => {
  const killed = await spawnServer();
  await killed.api.signUp();
  await killed.stop("SIGKILL");
  const operator = await newUser(killed.environment);
  const sound = { code: 0, stdout: expect.stringMatching(/^Checked 1 player .* All is sound/) };
  expect(await operator.run(["check"])).toMatchObject(sound);
  await startTestServer(killed.environment);
  expect(await operator.run(["check"])).toMatchObject(sound);
});

test("a wrong folder gives an error, and no empty backup", async () => {
  const operator = await newUser({ MATCHEM_DATA_DIR: "mistyped" });
  const { code, stderr } = await operator.run(["export", "backup.jsonl"]);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^There is no database in .*mistyped/)]);
  expect(
    ["mistyped", "backup.jsonl"].filter((name) => existsSync(join(operator.home, name))),
  ).toEqual([]);
});
