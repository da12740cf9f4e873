import type { FileHandle } from "node:fs/promises";
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { textDecoder } from "../../platform/encoding.ts";

const CHUNK = 64 * 1024;

/** By position, so that one open file can be read more than once. */
async function* bytesOf(file: FileHandle): AsyncGenerator<Buffer, void> {
  for (let position = 0; ; ) {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(CHUNK), 0, CHUNK, position);
    if (bytesRead === 0) return;
    position += bytesRead;
    yield buffer.subarray(0, bytesRead);
  }
}

/** A file's text from its start, whether it is plain or gzipped. */
export async function* textOf(file: FileHandle): AsyncGenerator<string, void> {
  const { buffer: magic } = await file.read(Buffer.alloc(2), 0, 2, 0);
  // The pipeline's failure reaches the loop below.
  const chunks: AsyncIterable<Buffer> =
    magic.readUInt16BE() === 0x1f8b
      ? pipeline(Readable.from(bytesOf(file)), createGunzip(), () => {})
      : bytesOf(file);
  const decode = textDecoder();
  for await (const chunk of chunks) yield decode(chunk, true);
}
