import { mkdir, readdir, readFile, stat, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { findProgram } from "../browser/kit/programs.ts";
import { launch } from "../clients/cli/kit.ts";
import { scratchFolder } from "../kit/cleanup.ts";
import { startGame } from "../kit/games.ts";
import { CLI, spawnServer } from "../kit/server.ts";
import { succeed } from "./kit.ts";

const UNITS = ["matchem.service", "matchem-backup.service", "matchem-backup.timer"];

/** A unit's command and variables, with this clone for the program, and `state` for its data. */
async function commandOf(unit, state) {
  const text = (await readFile(join("hosting", unit), "utf8"))
    .replaceAll("/opt/matchem", "CLONE")
    .replaceAll("/var/lib/matchem", state);
  const variables = [...text.matchAll(/^Environment=(\w+)=(.*)$/gm)];
  const words = /^ExecStart=(.*)$/m.exec(text)[1].split(" ");
  return {
    command: words.map((word) => word.replace("CLONE", resolve("."))),
    environment: Object.fromEntries(variables.map(([, name, value]) => [name, value])),
  };
}

async function backUp(state) {
  const { command, environment } = await commandOf("matchem-backup.service", state);
  return launch(command[0], command.slice(1), environment);
}

async function withOldBackups() {
  const state = await scratchFolder();
  const folder = join(state, "backups");
  const old = [1, 2, 3, 4, 5, 6, 7].map((day) => `matchem-2020-01-0${day}T040000Z.jsonl.gz`);
  await mkdir(folder);
  for (const name of [...old, "matchem-mine.jsonl.gz"]) await writeFile(join(folder, name), "");
  return { state, folder, old, names: async () => (await readdir(folder)).sort() };
}

test("systemd finds no fault in the units", async () => {
  const paths = UNITS.map((unit) => resolve("hosting", unit));
  const { code, stderr } = await launch(findProgram("systemd-analyze"), ["verify", ...paths]).ended;
  // A line that it doesn't understand is only a warning. Those of the machine's own units aren't ours.
  expect(stderr).not.toContain("matchem");
  expect(code).toBe(0);
});

test("a backup of the running server displaces the oldest of seven, and restores the game", async () => {
  const { state, folder, old, names } = await withOldBackups();
  const { command, environment } = await commandOf("matchem.service", state);
  const server = await spawnServer(environment, command);
  const game = await startGame(server.api);
  await game.move();
  const { version, you } = await game.view();

  await succeed(await backUp(state));
  const kept = await names();
  expect(kept).toEqual([...old.slice(1), expect.any(String), "matchem-mine.jsonl.gz"]);
  const newest = join(folder, kept.at(-2));
  expect((await stat(newest)).mode & 0o777).toBe(0o600);

  expect(await server.stop()).toBe(0);
  const restored = { MATCHEM_DATA_DIR: join(state, "restored") };
  await succeed(launch(process.execPath, [CLI, "import", newest], restored));
  const { api } = await spawnServer(restored);
  expect(await game.players[0].at(api).read(game.path)).toMatchObject({ version, you });
});

test("where the data is gone, the backup fails, and displaces none", async () => {
  const { state, names } = await withOldBackups();
  const before = await names();
  expect((await (await backUp(state)).ended).code).toBe(1);
  expect(await names()).toEqual(before);
});

test.each(["0", "", "a few"])("a backup refuses to keep %j", async (count) => {
  const { folder, names } = await withOldBackups();
  const before = await names();
  const ended = await launch("sh", ["hosting/backup.sh", folder, count]).ended;
  expect(ended).toMatchObject({ code: 2, stderr: expect.stringContaining("how many") });
  expect(await names()).toEqual(before);
});
