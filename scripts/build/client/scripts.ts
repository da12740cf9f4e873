import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as esbuild from "esbuild";
import { ENTRIES } from "./manifest.ts";

const OPTIONS = {
  bundle: true,
  target: "es2022",
  minify: true,
  // For stack traces.
  keepNames: true,
  lineLimit: 120,
  metafile: true,
  logLevel: "warning",
} satisfies esbuild.BuildOptions;

/** Node 20 has no WebSocket, so `ws` is a file of the package, which the first stream loads. */
const OWN_WS: esbuild.Plugin = {
  name: "own-ws",
  setup: (build) =>
    build.onResolve({ filter: /^ws$/ }, () => ({ path: "./ws.js", external: true })),
};

/** Every script of the package, with the libraries that it uses inside it. */
export async function bundleScripts(outdir: string): Promise<esbuild.Metafile[]> {
  const bundle = (options: esbuild.BuildOptions) =>
    esbuild.build({ ...options, ...OPTIONS, outdir });
  const { index, engine } = ENTRIES;
  const anywhere = { platform: "neutral", entryPoints: { browser: index, engine } } as const;
  const onNode = { platform: "node", format: "cjs" } as const;
  const results = await Promise.all([
    bundle({ ...anywhere, format: "esm", outExtension: { ".js": ".mjs" } }),
    bundle({ ...anywhere, format: "cjs" }),
    bundle({
      ...onNode,
      entryPoints: { index },
      plugins: [OWN_WS],
      supported: { "dynamic-import": false },
    }),
    bundle({
      ...onNode,
      entryPoints: { ws: "ws" },
      // Its optional native helpers would be missing packages to a user's bundler.
      define: {
        "process.env.WS_NO_BUFFER_UTIL": "true",
        "process.env.WS_NO_UTF_8_VALIDATE": "true",
      },
    }),
  ]);
  // One copy under Node, so that `instanceof MatchemError` holds across `import` and `require`.
  await writeFile(join(outdir, "index.mjs"), 'export * from "./index.js";\n');
  return results.map(({ metafile }) => metafile);
}
