import {
  check,
  exportData,
  exportToFile,
  importFromFile,
  importFromStream,
  newToken,
  rebuild,
} from "../../../api/operator/index.ts";
import { type Arguments, UsageError } from "../arguments.ts";
import { print, printJson, printNotice } from "../terminal/output.ts";
import { counted, styled } from "../terminal/text.ts";
import { onStorage } from "./on-storage.ts";

function conclude(
  given: Arguments,
  result: { readonly games: number; readonly faults?: readonly string[] },
  summary: string,
  write = print,
): number {
  const { faults = [] } = result;
  if (given.has("json")) printJson(result);
  else {
    for (const fault of faults) printNotice(styled("red", fault));
    write(summary, faults.length > 0 ? ` Found ${counted(faults.length, "fault")}.` : "");
  }
  return faults.length > 0 ? 1 : 0;
}

function contents(file: { games: number; players: number; deliveries: number }): string {
  const deliveries = counted(file.deliveries, "delivery", "deliveries");
  return `${counted(file.players, "player")}, ${counted(file.games, "game")} and ${deliveries}`;
}

function writeOut(text: string): Promise<unknown> {
  return new Promise((resolve) => process.stdout.write(text, resolve));
}

const READ_ONLY = { readOnly: true };

export async function exportCommand(given: Arguments): Promise<number> {
  if (given.operand === "-") {
    if (given.has("json")) throw new UsageError("With --json, export to a file.");
    const piped = await onStorage(
      (services, progress) => exportData(services, writeOut, progress),
      READ_ONLY,
    );
    return conclude(given, piped, `Exported ${contents(piped)}.`, printNotice);
  }
  const saved = await onStorage(
    (services, progress) => exportToFile(services, given.operand, progress),
    READ_ONLY,
  );
  return conclude(given, saved, `Exported ${contents(saved)} to ${saved.file}.`);
}

export async function importCommand(given: Arguments): Promise<number> {
  const options = { keepExisting: given.has("keep-existing") };
  const imported = await onStorage(
    (services, progress) =>
      given.operand === "-"
        ? importFromStream(services, process.stdin, options, progress)
        : importFromFile(services, given.operand, options, progress),
    { create: true },
  );
  for (const name of imported.kept) printNotice(`Kept the storage's own ${name}.`);
  for (const id of imported.deleted)
    printNotice(`Left out player ${id}, who has since deleted their account.`);
  const news = counted(imported.written, "item was", "items were");
  return conclude(given, imported, `Imported ${contents(imported)}: ${news} new.`);
}

export async function checkCommand(given: Arguments): Promise<number> {
  const checked = await onStorage(check, READ_ONLY);
  const { games, events, players, faults } = checked;
  const summary = `Checked ${counted(players, "player")} and ${counted(games, "game")}, of ${counted(events, "event")}.`;
  return conclude(given, checked, faults.length > 0 ? summary : `${summary} All is sound.`);
}

export async function rebuildCommand(given: Arguments): Promise<number> {
  const rebuilt = await onStorage(rebuild);
  const mended = `${counted(rebuilt.rows, "list row")} and ${counted(rebuilt.jobs, "job")}`;
  return conclude(given, rebuilt, `Mended ${mended} in ${counted(rebuilt.games, "game")}.`);
}

export async function tokenCommand(given: Arguments): Promise<number> {
  const wanted = { player: given.operand, revokeOthers: given.has("revoke-others") };
  const made = await onStorage((services, progress) => newToken(services, wanted, progress));
  if (given.has("json")) printJson(made);
  else {
    printNotice(`A new token for ${made.player.name} (${made.player.id}). It is shown this once:`);
    print(made.token);
  }
  return 0;
}
