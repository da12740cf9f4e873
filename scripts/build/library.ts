import * as esbuild from "esbuild";

const OPTIONS = {
  outdir: "dist",
  bundle: true,
  packages: "external",
  format: "esm",
  target: "es2022",
  logLevel: "warning",
} satisfies esbuild.BuildOptions;

/** `matchem/engine` and `matchem/client`, which also run in a browser. Under Node the client opens its socket with `ws`. */
export async function build(): Promise<void> {
  const client = "clients/sdk/index.ts";
  const engine = "engine/index.ts";
  await esbuild.build({ ...OPTIONS, platform: "neutral", entryPoints: { engine, client } });
  await esbuild.build({ ...OPTIONS, platform: "node", entryPoints: { "client-node": client } });
}
