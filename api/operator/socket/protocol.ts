import type { Table } from "../../platform/table/table.ts";

// One JSON line a call, and one an answer. Calls overlap, and `id` pairs them with their answers.

type Forwarded = Exclude<keyof Table, "close" | "deleteExpired" | "compact">;

export type Call = {
  [Method in Forwarded]: { method: Method; args: Parameters<Table[Method]> };
}[Forwarded];

export type Reply<Result> =
  | { readonly id: number; readonly result: Result }
  | { readonly id: number; readonly error: string };
