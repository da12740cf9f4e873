import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { codeOf } from "../platform/error-code.ts";

export interface SiteFile {
  readonly type: string;
  /** Weak, since it stands for the plain and the compressed bytes alike. */
  readonly tag: string;
  readonly plain: Uint8Array<ArrayBuffer>;
  /** Null for an archive, which is compressed already. */
  readonly gzipped: Uint8Array<ArrayBuffer> | null;
}

const TYPES: Readonly<Record<string, string>> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".tgz": "application/gzip",
  ".txt": "text/plain; charset=utf-8",
  ".webmanifest": "application/manifest+json",
  ".yaml": "application/yaml; charset=utf-8",
};

async function load(path: string, depth: number): Promise<SiteFile | null> {
  const type = TYPES[extname(path)];
  if (!type) return null;
  try {
    const built = await readFile(path);
    // A page's links are built for the site's root.
    const plain =
      depth > 0 ? Buffer.from(String(built).replaceAll('="./', `="${"../".repeat(depth)}`)) : built;
    const tag = `W/"${createHash("sha256").update(plain).digest("base64url").slice(0, 22)}"`;
    const gzipped = path.endsWith(".tgz") ? null : await promisify(gzip)(plain, { level: 9 });
    return { type, tag, plain, gzipped };
  } catch (error) {
    if (codeOf(error) === "ENOENT") return null;
    throw error;
  }
}

/**
 * Reads and compresses each file once. Only files that exist are kept, which bounds the memory.
 * `depth` is how many folders below the site's root a page is shown. Its links stay relative, so
 * that it works under any path.
 */
export function filesIn(folder: string): (name: string, depth: number) => Promise<SiteFile | null> {
  const kept = new Map<string, Promise<SiteFile | null>>();
  return async (name, depth) => {
    const key = `${depth} ${name}`;
    const loading = kept.get(key) ?? load(join(folder, name), depth);
    kept.set(key, loading);
    let file: SiteFile | null = null;
    try {
      file = await loading;
      return file;
    } finally {
      if (!file) kept.delete(key);
    }
  };
}
