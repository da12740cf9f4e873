import { cp, rm } from "node:fs/promises";
import * as esbuild from "esbuild";

const FUNCTIONS = ["api", "react", "jobs", "sockets", "site"];

/** Each function carries its own SDK, so that what runs is what was tested. */
export const BUNDLING = {
  bundle: true,
  // What is imported on demand, such as the API's SQS client, is then not parsed at a cold start.
  splitting: true,
  minify: true,
  mainFields: ["module", "main"],
  platform: "node",
  format: "esm",
  target: "node20",
  outExtension: { ".js": ".mjs" },
  banner: {
    js: 'import{createRequire as bundleRequire}from"node:module";const require=bundleRequire(import.meta.url);',
  },
  logLevel: "warning",
} satisfies esbuild.BuildOptions;

async function buildFunction(name: string): Promise<void> {
  await esbuild.build({
    ...BUNDLING,
    alias: { "@aws-sdk/credential-provider-node": "./api/hosts/lambda/credentials.ts" },
    entryPoints: { index: `api/hosts/lambda/entries/${name}.ts` },
    outdir: `dist/lambda/${name}`,
    // The source map isn't loaded at run time. It is for looking up logged stack frames.
    sourcemap: "external",
    sourcesContent: false,
  });
}

/** `dist/lambda/NAME/` is a function's whole asset. The site's also holds the site's files. */
export async function build(): Promise<void> {
  await rm("dist/lambda", { recursive: true, force: true });
  await Promise.all(FUNCTIONS.map(buildFunction));
  await cp("dist/site", "dist/lambda/site/files", { recursive: true });
}
