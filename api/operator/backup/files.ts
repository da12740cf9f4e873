import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { type FileHandle, open, realpath, rename, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { promisify } from "node:util";
import { createGzip } from "node:zlib";
import type { Services } from "../../platform/contract/services.ts";
import { codeOf } from "../../platform/error-code.ts";
import { withHome } from "../../platform/settings/paths.ts";
import { OperatorError, type Progress } from "../report.ts";
import { type Exported, exportData } from "./export.ts";
import { type Imported, type ImportOptions, importData } from "./import.ts";
import { textOf } from "./text.ts";

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "there is no such folder",
  EACCES: "this user isn't allowed to",
  EISDIR: "it is a folder",
  ENOSPC: "the disk is full",
  EROFS: "the disk is read-only",
};

function explained(error: unknown, failure: string): unknown {
  const reason = REASONS[codeOf(error)];
  return reason ? new OperatorError(`${failure}: ${reason}.`) : error;
}

/** A new file that only its owner can read. It is gone afterwards, even after Ctrl-C. */
async function withScratchFile<Result>(
  prefix: string,
  use: (file: FileHandle, path: string) => Promise<Result>,
): Promise<Result> {
  const path = `${prefix}.${randomUUID().slice(0, 8)}.partial`;
  const file = await open(path, "wx+", 0o600);
  const remove = (): void => rmSync(path, { force: true });
  process.once("exit", remove);
  try {
    return await use(file, path);
  } finally {
    await file.close();
    remove();
    process.off("exit", remove);
  }
}

/** Names that promise a format which an export can't have. */
const OTHER_ARCHIVE = /\.(zip|zst|xz|bz2|br|lz4|7z|rar|tgz|tar(\.gz)?)$/i;

/** Hands `fill` a way to append text to the file, through gzip or as it is. */
async function writeThrough<Result>(
  file: FileHandle,
  gzipped: boolean,
  fill: (write: (text: string) => Promise<unknown>) => Promise<Result>,
): Promise<Result> {
  const filter = gzipped ? createGzip() : new PassThrough();
  const saving = writeFile(file, filter);
  const write = promisify((text: string, done: (error?: Error | null) => void) =>
    filter.write(text, done),
  );
  const [result] = await Promise.all([fill(write).finally(() => filter.end()), saving]);
  return result;
}

/**
 * The file appears whole or not at all. An export that fails or has faults leaves the last one in
 * its place, since that may hold the only copy of what has broken since.
 */
export async function exportToFile(
  services: Services,
  path: string,
  progress: Progress,
): Promise<Exported & { readonly file: string }> {
  if (OTHER_ARCHIVE.test(path))
    throw new OperatorError(
      `An export is plain text, or gzipped. End its name in .jsonl or .jsonl.gz.`,
    );
  const target = await realpath(withHome(path)).catch(() => withHome(path));
  const existing = await stat(target).catch(() => null);
  if (existing && !existing.isFile()) {
    throw new OperatorError(`${path} is not a file. Name one, or - for standard output.`);
  }
  try {
    return await withScratchFile(target, async (file, scratch) => {
      const exported = await writeThrough(file, /\.gz$/i.test(path), (write) =>
        exportData(services, write, progress),
      );
      await file.sync();
      const kept = existing && exported.faults.length > 0 ? `${target}.incomplete` : target;
      await rename(scratch, kept);
      return { ...exported, file: kept };
    });
  } catch (error) {
    throw explained(error, `Can't write ${path}`);
  }
}

type Options = Omit<ImportOptions, "text">;

export async function importFromFile(
  services: Services,
  path: string,
  options: Options,
  progress: Progress,
): Promise<Imported> {
  let file: FileHandle | undefined;
  try {
    const opened = await open(withHome(path));
    file = opened;
    return (await opened.stat()).isFile()
      ? await importData(services, { ...options, text: () => textOf(opened) }, progress)
      : await importFromStream(services, opened.createReadStream(), options, progress);
  } catch (error) {
    throw explained(error, `Can't read ${path}`);
  } finally {
    await file?.close();
  }
}

/** A pipe can be read only once, so it is first copied to the temporary folder. */
export function importFromStream(
  services: Services,
  stream: AsyncIterable<Buffer>,
  options: Options,
  progress: Progress,
): Promise<Imported> {
  return withScratchFile(join(tmpdir(), "matchem-import"), async (file) => {
    for await (const chunk of stream) await file.appendFile(chunk);
    return importData(services, { ...options, text: () => textOf(file) }, progress);
  });
}
