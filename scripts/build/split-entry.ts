import { readdir, rm, writeFile } from "node:fs/promises";
import * as esbuild from "esbuild";
import manifest from "../../package.json" with { type: "json" };
import { licencesOf } from "./licences.ts";

/**
 * Builds `dist/NAME.js` for Node, with a chunk for what it imports on demand. What a user installs
 * with the package stays outside. A library of which little is used, but which would bring many
 * packages, is among the `devDependencies`, and that little is bundled.
 */
export async function buildSplitEntry(name: string, entry: string): Promise<void> {
  const { metafile } = await esbuild.build({
    entryPoints: { [name]: entry },
    outdir: "dist",
    chunkNames: `${name}-[hash]`,
    bundle: true,
    splitting: true,
    external: Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }),
    // Only ES modules can be cut down to what is used.
    mainFields: ["module", "main"],
    platform: "node",
    format: "esm",
    target: "node20",
    metafile: true,
    logLevel: "warning",
  });
  // The chunks of earlier builds would otherwise be packed too.
  for (const file of await readdir("dist")) {
    const path = `dist/${file}`;
    if (file.startsWith(`${name}-`) && !(path in metafile.outputs)) await rm(path, { force: true });
  }
  await writeFile(`dist/${name}.licences.txt`, await licencesOf([metafile]));
}
