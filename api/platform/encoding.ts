import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

export class WrongEncoding extends Error {
  override readonly name = "WrongEncoding";
  override readonly message = "It is neither UTF-8 nor UTF-16 with a byte-order mark.";
}

/**
 * Turns the chunks of one body or file into text. `more` says that another chunk follows.
 * PowerShell saves and sends text as UTF-16, with a byte-order mark.
 */
export function textDecoder(): (chunk: Uint8Array, more?: boolean) => string {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  return (chunk, more = false) => {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? "utf-8", { fatal: true });
    let text: string;
    try {
      text = decoder.decode(chunk, { stream: more });
    } catch {
      throw new WrongEncoding();
    }
    // JSON and forms hold no NUL. UTF-32 and unmarked UTF-16 decode without an error, but are full of them.
    if (text.includes("\0")) throw new WrongEncoding();
    return text;
  };
}
