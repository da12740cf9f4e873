import type { ItemKind } from "../../platform/contract/item-kind.ts";
import { digest } from "../../platform/ids.ts";
import { paramsOf, parseData } from "../../platform/items/item-kind.ts";
import type { Entry } from "../source-items.ts";

/** The file's layout. An entry names its own kind's format where that is above 1. */
export const EXPORT_FORMAT = 1;

/** The first line. It has no date, so that the same data always gives the same file. */
export function headerLine(migrations: number): string {
  return `${JSON.stringify({ matchem: "export", format: EXPORT_FORMAT, migrations })}\n`;
}

export type Fields = Readonly<Record<string, unknown>>;

/** The last line. Without it, a file cut off at the end of a line would pass for whole. */
export interface End {
  readonly entries: number;
}

/** The same text for the same data, however a tool has spaced it or ordered its keys. */
export function canonical(value: unknown): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(canonical).join()}]`;
  const fields = Object.entries(value)
    .filter(([, field]) => field !== undefined)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return `{${fields.map(([key, field]) => `${JSON.stringify(key)}:${canonical(field)}`).join()}}`;
}

function checkOf(fields: Fields): string {
  return digest(canonical(fields), 8);
}

function lineWith(fields: Fields): string {
  return `${JSON.stringify({ ...fields, check: checkOf(fields) })}\n`;
}

/** The kind's name, the key's parameters, and the data as it is stored: a migration may still need its old format. */
export function lineOf({ kind, item }: Entry): string {
  const inData = kind.backup?.paramsIn?.(kind.read(item)) ?? {};
  const params = Object.entries(paramsOf(kind, item)).filter(([name]) => !(name in inData));
  const format = Number(item.format) > 1 ? item.format : undefined;
  return lineWith({
    type: kind.name,
    ...Object.fromEntries(params),
    format,
    data: parseData(item),
  });
}

export function endLine({ entries }: End): string {
  return lineWith({ type: "end", entries });
}

function notAnEntry(field: string): string {
  return `Its "${field}" is not that of an export's entry.`;
}

/** A shell or an editor that read the file in a local code page saves valid text, with other letters in it. */
const CHANGED =
  'The line has changed since it was exported: its "check" is wrong. Saving the file again in another encoding does that to letters that aren\'t ASCII.';

/** What a line holds, in the format that it was written in, or a sentence on why it is refused. */
export function parseLine(kinds: readonly ItemKind[], fields: Fields): Entry | End | string {
  const { type, format, data, entries, check } = fields;
  if (type === "end") {
    if (typeof entries !== "number") return notAnEntry("entries");
    return check === checkOf({ type, entries }) ? { entries } : CHANGED;
  }
  const kind = kinds.find(({ name }) => name === type);
  if (!kind?.backup) return `${notAnEntry("type")} A later release may have written it.`;
  const from = format ?? 1;
  if (typeof from !== "number" || from > kind.format)
    return `${notAnEntry("format")} A later release may have written it.`;
  const upgraded = upgrade(kind, from, data);
  if (!kind.backup.schema().safeParse(upgraded).success) return notAnEntry("data");
  const inData = kind.backup.paramsIn?.(upgraded) ?? {};
  const inLine = kind.params.filter((name) => !(name in inData));
  const params = Object.fromEntries(inLine.map((name) => [name, String(fields[name])]));
  const key = kind.key(Object.assign({}, params, inData));
  if (!kind.match(key)) return notAnEntry(inLine.join('" or "') || "data");
  if (check !== checkOf({ type, ...params, format, data })) return CHANGED;
  return { kind, item: { ...kind.item(key, data), format: from } };
}

function upgrade(kind: ItemKind, format: number, data: unknown): unknown {
  try {
    return kind.read({ pk: "", sk: "", format, data: JSON.stringify(data) });
  } catch {
    return undefined;
  }
}
