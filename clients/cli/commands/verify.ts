import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { verify } from "../../../engine/index.ts";
import { gameReference } from "../account/address.ts";
import { connection } from "../account/connection.ts";
import { type Arguments, CommandError } from "../arguments.ts";
import { print, printJson } from "../terminal/output.ts";
import { styled } from "../terminal/text.ts";

export async function verifyRecord(given: Arguments): Promise<number> {
  const result = verify(await recordOf(given));
  if (given.has("json")) printJson(result);
  else if (result.ok) {
    const claim = `All ${result.events} events follow from the seed and the rules.`;
    print(styled("green", "Verified. "), claim);
  } else {
    const place = result.seq === null ? "Not verified. " : `Event ${result.seq} is wrong. `;
    print(styled("red", place), result.detail);
  }
  return result.ok ? 0 : 1;
}

async function recordOf(given: Arguments): Promise<unknown> {
  const { operand } = given;
  if (operand === "-") return parse(await buffer(process.stdin), "The input");
  const found = await readFile(operand).catch((error: NodeJS.ErrnoException) => error);
  if (!(found instanceof Error)) return parse(found, operand);
  const game = gameReference(operand);
  if (game)
    return (await connection(given, game.server)).client.getRecord(game.id, {
      watchCode: game.watchCode,
    });
  throw new CommandError(
    found.code === "ENOENT"
      ? `${operand} is neither a file nor a game's id or link.`
      : `Can't read ${operand}: ${found.code === "EISDIR" ? "it is a folder" : found.code}.`,
  );
}

function parse(bytes: Buffer, source: string): unknown {
  try {
    // PowerShell's `>` saves text as UTF-16, with a byte-order mark.
    return JSON.parse(legacyHookDecode(bytes));
  } catch (error) {
    const reason = error instanceof Error ? error.message.replaceAll(/\s+/g, " ") : error;
    throw new CommandError(`${source} is not JSON, as a record is: ${reason}`);
  }
}
