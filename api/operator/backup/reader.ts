import type { Feature } from "../../feature.ts";
import { itemKindsOf } from "../../feature.ts";
import type { Commit } from "../../features/games/log/commit.ts";
import { commits } from "../../features/games/log/commit.ts";
import type { StoredStep } from "../../features/games/log/history.ts";
import { nextStep, type Step } from "../../features/games/log/history.ts";
import { MIGRATIONS } from "../../migrations/list.ts";
import type { ItemKind } from "../../platform/contract/item-kind.ts";
import { WrongEncoding } from "../../platform/encoding.ts";
import { codeOf } from "../../platform/error-code.ts";
import { UnreadableItem } from "../../platform/table/table.ts";
import { LineTooLong, linesOf } from "../lines.ts";
import { OperatorError } from "../report.ts";
import type { Entry } from "../source-items.ts";
import type { End, Fields } from "./format.ts";
import { EXPORT_FORMAT, parseLine } from "./format.ts";

export interface Log {
  readonly type: "log";
  readonly game: string;
  readonly steps: (StoredStep & { readonly line: number })[];
}

/** A game's whole log, or one other entry. */
export type Part = Log | (Entry & { readonly type: "item"; readonly line: number });

const FOREIGN = 'This is not a file that "matchem export" wrote.';

export function refusal(line: number, cause: string): OperatorError {
  return new OperatorError(`Line ${line}: ${cause}`);
}

/** The parts of an export, replayed. Throws at the first line that is wrong, or missing. */
export async function* partsOf(
  features: readonly Feature[],
  text: AsyncIterable<string>,
): AsyncGenerator<Part, void> {
  let log: Log | null = null;
  for await (const { entry, line } of entriesOf(itemKindsOf(features), text)) {
    const game = "item" in entry && commits.match(entry.item)?.game;
    if (log && game !== log.game) {
      yield log;
      log = null;
    }
    if (!("item" in entry)) continue;
    if (game) {
      log ??= { type: "log", game, steps: [] };
      log.steps.push({ ...stepOf(log, commits.read(entry.item), line), item: entry.item, line });
    } else {
      yield { ...entry, type: "item", line };
    }
  }
}

function stepOf({ game, steps }: Log, data: Commit, line: number): Step {
  const [expected, found] = [(steps.at(-1)?.after.version ?? 0) + 1, data.events[0]?.seq];
  if (found !== expected) {
    throw refusal(
      line,
      `Game ${game} should go on with event ${expected}, not ${found}. Lines are missing, doubled or out of order.`,
    );
  }
  try {
    return nextStep(game, steps.at(-1), data);
  } catch (error) {
    if (!(error instanceof UnreadableItem)) throw error;
    throw refusal(line, `The events of game ${game} can't be replayed.`);
  }
}

/** The lines of an export, after its first. */
export async function* entriesOf(
  kinds: readonly ItemKind[],
  text: AsyncIterable<string>,
): AsyncGenerator<{ entry: Entry | End; line: number }, void> {
  let place: "header" | "entries" | "end" = "header";
  let [line, entries] = [0, 0];
  try {
    for await (const content of linesOf(text)) {
      line++;
      if (!content.trim()) continue;
      if (place === "end") throw refusal(line, "The export has ended, and the file goes on.");
      if (place === "header") {
        readHeader(parse(content), line);
        place = "entries";
        continue;
      }
      const entry = readEntry(kinds, parse(content), line);
      if ("item" in entry) entries++;
      else if (entry.entries === entries) place = "end";
      else
        throw refusal(
          line,
          `The export had ${entry.entries} entries, and the file has ${entries}.`,
        );
      yield { entry, line };
    }
  } catch (error) {
    if (error instanceof LineTooLong) throw refusal(line + 1, `The line is too long. ${FOREIGN}`);
    if (error instanceof WrongEncoding) {
      throw new OperatorError(
        `The file's encoding can't be read. ${error.message} Save it as UTF-8, or use the file that "matchem export" wrote.`,
      );
    }
    if (!codeOf(error).startsWith("Z_")) throw error;
    throw refusal(line + 1, "The gzipped file is cut off or damaged.");
  }
  if (place === "header") throw refusal(1, "The file is empty.");
  if (place === "entries") throw refusal(line, "The file is cut off after this line.");
}

/** Null for what is no JSON object. The parser's own message would quote the file's secrets. */
function parse(content: string): Fields | null {
  try {
    const value = JSON.parse(content);
    return typeof value === "object" ? value : null;
  } catch {
    return null;
  }
}

/** Answers how many migrations the export's data has had. */
function readHeader(fields: Fields | null, line: number): number {
  if (fields?.matchem !== "export") throw refusal(line, FOREIGN);
  const { format, migrations = 0 } = fields;
  const advice = "Use the release that wrote it, or a later one.";
  if (format !== EXPORT_FORMAT)
    throw refusal(
      line,
      `The export is in format ${JSON.stringify(format)}, and this release reads format ${EXPORT_FORMAT}. ${advice}`,
    );
  if (typeof migrations !== "number" || !Number.isInteger(migrations) || migrations < 0)
    throw refusal(line, FOREIGN);
  if (migrations > MIGRATIONS.length)
    throw refusal(line, `A later release wrote the export. ${advice}`);
  return migrations;
}

export async function migrationsOf(text: AsyncIterable<string>): Promise<number> {
  for await (const content of linesOf(text))
    if (content.trim()) return readHeader(parse(content), 1);
  return 0;
}

function readEntry(kinds: readonly ItemKind[], fields: Fields | null, line: number): Entry | End {
  if (!fields) throw refusal(line, "The line is not whole JSON. The file is cut off or damaged.");
  const entry = parseLine(kinds, fields);
  if (typeof entry === "string") throw refusal(line, entry);
  return entry;
}
