import type { Attributes, Item, Key } from "../table/table.ts";
import type { LazySchema } from "./operation.ts";
import type { Host } from "./services.ts";

export type KeyParams<Name extends string = string> = Readonly<Record<Name, string>>;

/** One kind of item in the table. Make one with `itemKind`. */
export interface ItemKind<Data = unknown, Param extends string = string> {
  /** Its `type` in an export. */
  readonly name: string;
  /** Stored on each item. Raise it when the data changes shape, and give an `upgrade`. */
  readonly format: number;
  /** The key parameter, such as `player` or `game`, that says whose it is. Null for the server's own. */
  readonly owner: string | null;
  /** Source data has one, and is exported. Without it, an item is derived or short-lived. */
  readonly backup: Backup<Data, Param> | null;
  readonly params: readonly Param[];
  key(params: KeyParams<Param>): Key;
  /** The `pk`, where these parameters are enough to give it. */
  partition(params: Partial<KeyParams<Param>>): string | null;
  /** Null for a key of another kind. */
  match(key: Key): KeyParams<Param> | null;
  item(key: Key, data: Data): Item;
  /** The data in today's format. Throws `UnreadableItem`. */
  read(item: Item): Data;
}

export interface Backup<Data, Param extends string> {
  /** What an import checks. The line's digest covers the rest. */
  readonly schema: LazySchema;
  /** An import refuses a file that has this item in another form. Otherwise the stored one stays. */
  readonly mustMatch?: boolean;
  /** The part of the data that must match, where the rest changes by itself. */
  compared?(data: Data): unknown;
  /** Key parameters that the data holds too, and that an export's line therefore leaves out. */
  paramsIn?(data: Data): Partial<KeyParams<Param>>;
  /** The index keys, due time and TTL that an import gives the item. */
  attributes?(host: Pick<Host, "settings" | "now">, key: Key, data: Data): Attributes;
  /** A log that the item refers to. It is exported only with that version of the log. */
  refersTo?(data: Data): { readonly id: string; readonly version: number } | null;
}
