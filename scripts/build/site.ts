import { createHash } from "node:crypto";
import { copyFile, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename, join, parse, relative, resolve } from "node:path";
import * as esbuild from "esbuild";
import { translatedName } from "../../api/site/languages.ts";
import type { Catalogue } from "./messages/catalogue.ts";
import { PAGE_SECTION } from "./messages/check.ts";
import { plainTextOf } from "./messages/modules.ts";
import { compileMessages, MESSAGES } from "./messages.ts";

const WEB = "clients/web";

/** Entry points. A page's `{{name}}` placeholder is replaced with the built file's URL, relative to the site's root. */
const MAT = "main.tsx";
const ADVISER = "learning/adviser.ts";
const REFERENCE = ["reference/docs.ts", "reference/docs-page.css"];
const COPIED = ["swagger-ui-bundle.js", "swagger-ui.css", "oauth2-redirect.js"];
const IMAGES = ["icon.svg", "icon-192.png", "icon-512.png", "badge.png"];
const LICENCES = ["LICENSE", "NOTICE", "swagger-ui-bundle.js.LICENSE.txt"];

type Assets = Map<string, Uint8Array>;

function readSwaggerUi(name: string): Promise<Buffer> {
  return readFile(createRequire(import.meta.url).resolve(`swagger-ui-dist/${name}`));
}

function addHashed(assets: Assets, name: string, content: Uint8Array): string {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 8);
  const hashed = `${parse(name).name}-${hash}${parse(name).ext}`;
  assets.set(hashed, content);
  return `./assets/${hashed}`;
}

const OPTIONS = {
  bundle: true,
  minify: true,
  charset: "utf8",
  format: "esm",
  target: ["chrome111", "firefox121", "safari16.4"],
  write: false,
  logLevel: "warning",
  // The name of a message that doesn't exist.
  logOverride: { "import-is-undefined": "error" },
  alias: {
    "@formatjs/icu-messageformat-parser": "@formatjs/icu-messageformat-parser/no-parser.js",
  },
} satisfies esbuild.BuildOptions;

async function compile(
  name: string,
  options: Pick<esbuild.BuildOptions, "define" | "format" | "plugins"> = {},
): Promise<Buffer> {
  const { outputFiles } = await esbuild.build({
    ...OPTIONS,
    ...options,
    entryPoints: [`${WEB}/${name}`],
  });
  return Buffer.concat(outputFiles.map(({ contents }) => contents));
}

const stylesAsText: esbuild.Plugin = {
  name: "styles-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await compile(relative(WEB, path)),
      loader: "text",
    }));
  },
};

/** Takes `#messages/SECTION` from one language's generated modules, in place of English. */
function messagesFrom(folder: string): esbuild.Plugin {
  return {
    name: "messages",
    setup(bundler) {
      bundler.onResolve({ filter: /^#messages\// }, ({ path }) => ({
        path: resolve(folder, `${basename(path)}.ts`),
      }));
    },
  };
}

/**
 * Makes one script of all that a first visit needs, styles included, and returns its address.
 * On AWS each file is a call to a function, and a new account may run only ten at once.
 */
async function bundleMat(
  assets: Assets,
  constants: Record<string, string>,
  messages: esbuild.Plugin,
): Promise<string> {
  const entry = `${WEB}/${MAT}`;
  const { outputFiles, metafile } = await esbuild.build({
    ...OPTIONS,
    entryPoints: [entry],
    // esbuild makes a chunk for each set of screens that share code. With the entry imported
    // everywhere, all screens share the whole of it, so it stays in one chunk.
    inject: [resolve(entry)],
    splitting: true,
    outdir: "assets",
    entryNames: "[name]-[hash]",
    define: constants,
    plugins: [stylesAsText, messages],
    metafile: true,
  });
  for (const { path, contents } of outputFiles) assets.set(basename(path), contents);
  const [script] =
    Object.entries(metafile.outputs).find(([, { inputs }]) => inputs[entry]?.bytesInOutput) ?? [];
  if (!script) throw new Error(`No script holds ${entry}.`);
  return `./${script}`;
}

async function fillPage(name: string, slots: Map<string, string>): Promise<string> {
  const template = await readFile(`${WEB}/pages/${name}`, "utf8");
  return template.replace(/\{\{(.+?)\}\}/g, (_, slot: string) => {
    const filling = slots.get(slot);
    if (filling === undefined) throw new Error(`${name} names "${slot}", which is not built.`);
    return filling;
  });
}

/** A page's own words. They stand in HTML and in JSON, so they may hold nothing that either would read as syntax. */
function pageSlots({ tag, dir, sections }: Catalogue): [string, string][] {
  const words = [...(sections.get(PAGE_SECTION) ?? [])].map(([key, parsed]): [string, string] => {
    const text = plainTextOf(parsed);
    if (text === null || /["<&\\]/.test(text))
      throw new Error(
        `${tag}.json: ${PAGE_SECTION}.${key} must be plain text, with none of " < & \\`,
      );
    return [key, text];
  });
  return [["lang", tag], ["dir", dir], ...words];
}

/** The mat is built once for each language, so that a visitor loads only their own. */
export async function build(folder = "dist/site", messagesFolder = MESSAGES): Promise<void> {
  const assets: Assets = new Map();
  const pages = new Map<string, string | Buffer>();
  const slots = new Map<string, string>();
  for (const name of IMAGES)
    slots.set(name, addHashed(assets, name, await readFile(`${WEB}/pages/${name}`)));
  const define = {
    APP_ICON: JSON.stringify(slots.get("icon-192.png")),
    BADGE_ICON: JSON.stringify(slots.get("badge.png")),
  };
  const adviser = addHashed(assets, "adviser.js", await compile(ADVISER, { format: "iife" }));
  const constants = { ...define, ADVISER_SCRIPT: JSON.stringify(adviser) };
  async function buildLanguage(catalogue: Catalogue): Promise<void> {
    const { tag } = catalogue;
    const messages = messagesFrom(join(messagesFolder, "generated", tag));
    const own = new Map([...slots, ...pageSlots(catalogue)]);
    own.set(MAT, await bundleMat(assets, constants, messages));
    for (const name of ["index.html", "manifest.webmanifest"])
      pages.set(translatedName(name, tag), await fillPage(name, own));
    const worker = await compile("worker/main.ts", { define, format: "iife", plugins: [messages] });
    pages.set(translatedName("worker.js", tag), worker);
  }
  await Promise.all((await compileMessages(messagesFolder)).map(buildLanguage));
  for (const name of REFERENCE) {
    slots.set(basename(name), addHashed(assets, name.replace(/ts$/, "js"), await compile(name)));
  }
  for (const name of COPIED) slots.set(name, addHashed(assets, name, await readSwaggerUi(name)));
  const licences = Buffer.concat(await Promise.all(LICENCES.map(readSwaggerUi)));
  slots.set("licences", addHashed(assets, "swagger-ui-licences.txt", licences));
  for (const name of ["docs.html", "oauth2-redirect.html"])
    pages.set(name, await fillPage(name, slots));

  // Assets first and old ones last, so that a page on disk never names a missing file.
  const assetFolder = join(folder, "assets");
  await mkdir(assetFolder, { recursive: true });
  for (const [name, content] of assets) await writeFile(join(assetFolder, name), content);
  for (const [name, content] of pages) await writeFile(join(folder, name), content);
  for (const name of await readdir(folder))
    if (/^(index|manifest|worker)\./.test(name) && !pages.has(name)) await rm(join(folder, name));
  await copyFile("openapi.yaml", join(folder, "openapi.yaml"));
  for (const name of await readdir(assetFolder)) {
    if (!assets.has(name)) await rm(join(assetFolder, name), { force: true });
  }
}
