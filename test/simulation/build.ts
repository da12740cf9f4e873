import { mkdir, mkdtemp, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build, type Plugin } from "esbuild";
import type { Guard } from "./guards.ts";
import type { Needs } from "./plan.ts";
import type { Run } from "./simulate.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const TIMERS = join(ROOT, "test/simulation/world/timers.ts");
/** The same package, loaded at once: an `import()` would wait for the disk, outside the seed's control. */
const OPENSKILL = join(ROOT, "test/simulation/world/openskill.ts");
const WEB_PUSH = join(ROOT, "test/simulation/world/web-push.ts");

function cutting(guard: Guard): Plugin {
  return {
    name: "cut a guard out",
    async setup(bundler) {
      // It loads the TypeScript compiler, which a run without a cut has no use for.
      const { cut } = await import("./cut.ts");
      const path = join(ROOT, guard.file);
      const contents = cut(await readFile(path, "utf8"), guard);
      bundler.onLoad({ filter: /\.ts$/ }, (loading) =>
        loading.path === path ? { contents, loader: "ts" } : null,
      );
    },
  };
}

/** Bundles the simulation with the server's own source, on fake timers, without `guard` if given. */
export async function buildSimulation(
  guard?: Guard,
): Promise<(seed: number, needs?: Needs) => Promise<Run>> {
  // The bundle finds its packages from here.
  const cache = join(ROOT, "node_modules/.cache");
  await mkdir(cache, { recursive: true });
  const folder = await mkdtemp(join(cache, "simulation-"));
  const outfile = join(folder, "simulate.mjs");
  try {
    await build({
      entryPoints: [join(ROOT, "test/simulation/simulate.ts")],
      outfile,
      bundle: true,
      platform: "node",
      format: "esm",
      packages: "external",
      alias: { "node:timers/promises": TIMERS, openskill: OPENSKILL, "web-push": WEB_PUSH },
      inject: [join(ROOT, "test/simulation/world/globals.ts")],
      define: { STORED_DATA: JSON.stringify(join(ROOT, "test/stored-data")) },
      plugins: guard ? [cutting(guard)] : [],
      logLevel: "silent",
    });
    const { simulate } = await import(pathToFileURL(outfile).href);
    return (seed, needs = guard?.needs) => simulate(seed, needs);
  } finally {
    await rm(folder, { recursive: true });
  }
}
