import { readdir, readFile, stat, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { pack } from "../../scripts/build/client/pack.ts";
import { launch } from "../clients/cli/kit.ts";
import { scratchFolder } from "../kit/cleanup.ts";
import { SITE, startTestServer } from "../kit/server.ts";

const TARBALL = join(SITE, "matchem-client.tgz");
const SLOWLY = { timeout: 240_000 };

async function run(cwd, program, ...args) {
  const { code, stdout, stderr } = await launch(program, args, {}, cwd).ended;
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

async function bytesIn(folder) {
  const names = await readdir(folder, { recursive: true });
  const entries = await Promise.all(names.map((name) => stat(join(folder, name))));
  return entries.reduce((sum, entry) => sum + (entry.isFile() ? entry.size : 0), 0);
}

test("publint and attw find no fault in matchem-client", SLOWLY, async () => {
  await run(".", "node_modules/.bin/publint", "--strict", TARBALL);
  await run(".", "node_modules/.bin/attw", "--no-definitely-typed", TARBALL);
});

test(
  "the same sources give the same tarball, which is the one that is served",
  SLOWLY,
  async () => {
    const folder = await scratchFolder();
    await pack(join(folder, "package"), join(folder, "again.tgz"));
    expect((await readFile(join(folder, "again.tgz"))).equals(await readFile(TARBALL))).toBe(true);
  },
);

test("installed from a server, it is one small package, which plays", SLOWLY, async () => {
  const { url } = await startTestServer({}, SITE);
  const folder = await scratchFolder();
  const inApp = (...args) => run(folder, process.execPath, ...args);
  await writeFile(join(folder, "package.json"), "{}");
  const cache = ["--cache", await scratchFolder(), "--no-update-notifier"];
  await run(folder, "npm", "install", "--no-audit", ...cache, `${url}/matchem-client.tgz`);
  const installed = await readdir(join(folder, "node_modules"));
  expect(installed.filter((name) => !name.startsWith("."))).toEqual(["matchem-client"]);
  expect(await bytesIn(join(folder, "node_modules/matchem-client"))).toBeLessThan(1_000_000);

  const source = (await readFile("test/package/client-consumer.ts", "utf8")).replace("SERVER", url);
  for (const name of ["imports.mts", "requires.cts", "classic.ts"])
    await writeFile(join(folder, name), source);
  const tsc = [resolve("node_modules/typescript/bin/tsc"), "--strict", "--target", "es2022"];
  // `node16` refuses to require an ES module, and `commonjs` doesn't read `exports`.
  await inApp(...tsc, "--module", "node16", "imports.mts", "requires.cts");
  await inApp(...tsc, "--module", "commonjs", "classic.ts");

  const bundling = { absWorkingDir: folder, bundle: true, logLevel: "silent" };
  const entryPoints = ["imports.mjs"];
  await build({ ...bundling, entryPoints, platform: "node", outfile: "bundled.cjs" });
  for (const program of ["imports.mjs", "requires.cjs", "classic.js", "bundled.cjs"]) {
    expect(JSON.parse(await inApp(program)), program).toMatchObject({
      opened: "live",
      verdict: { ok: true },
      refusal: "game_not_playing",
      refusesUnsigned: true,
    });
  }

  // For a browser, a module of Node's would fail to resolve.
  const forBrowsers = await build({
    ...bundling,
    entryPoints: ["imports.mjs", "requires.cjs"],
    outdir: "browser",
  });
  expect(forBrowsers.warnings).toEqual([]);
});
