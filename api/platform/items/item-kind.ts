import type { Backup, ItemKind, KeyParams } from "../contract/item-kind.ts";
import type { Item, Key } from "../table/table.ts";
import { UnreadableItem } from "../table/table.ts";
import type { ParamsOf } from "./key-template.ts";
import { KeyTemplate } from "./key-template.ts";

export interface ItemKindSpec<Data, Pk extends string, Sk extends string> {
  readonly name: string;
  /** Templates, with parameters in braces. A parameter named `player`, `game` or `tournament` makes it theirs. */
  readonly pk: Pk;
  readonly sk: Sk;
  /** Regular expressions for the parameters that are not ids. */
  readonly patterns?: Partial<KeyParams<ParamsOf<Pk | Sk>>>;
  /** By default 1. */
  readonly format?: number;
  /** Turns the data of an earlier format into today's. Items are upgraded as they are read. */
  upgrade?(data: unknown, from: number): Data;
  readonly backup?: Backup<Data, ParamsOf<Pk | Sk>>;
}

const OWNERS = ["game", "player", "tournament"];

/** Called twice, as `itemKind<Data>()({ … })`, so that the key's parameters are still inferred. */
export function itemKind<Data>(): <const Pk extends string, const Sk extends string>(
  spec: ItemKindSpec<Data, Pk, Sk>,
) => ItemKind<Data, ParamsOf<Pk | Sk>>;
export function itemKind<Data>(): (spec: ItemKindSpec<Data, string, string>) => ItemKind<Data> {
  return ({ name, format = 1, patterns = {}, upgrade, backup = null, ...templates }) => {
    const pk = new KeyTemplate(templates.pk, patterns);
    const sk = new KeyTemplate(templates.sk, patterns);
    return {
      name,
      format,
      backup,
      owner: pk.params.find((param) => OWNERS.includes(param)) ?? null,
      params: [...pk.params, ...sk.params],
      key: (params) => ({ pk: pk.fill(params), sk: sk.fill(params) }),
      partition: (params) => (pk.params.every((param) => params[param]) ? pk.fill(params) : null),
      match(key) {
        const inPk = pk.match(key.pk);
        const inSk = inPk && sk.match(key.sk);
        return inSk && Object.assign({}, inPk, inSk);
      },
      item: (key, data) => ({ pk: key.pk, sk: key.sk, format, data: JSON.stringify(data) }),
      read(item) {
        if (item.format === format) return parseData(item);
        const from = Number(item.format);
        if (!upgrade || !(from >= 1 && from < format))
          throw new UnreadableItem(item, "is in an unknown format");
        const data = parseData(item);
        try {
          return upgrade(data, from);
        } catch {
          throw new UnreadableItem(item, "can't be upgraded");
        }
      },
    };
  };
}

/** The item's format vouches for the shape. */
export function parseData<Data>(item: Item): Data {
  try {
    return JSON.parse(String(item.data));
  } catch {
    throw new UnreadableItem(item, "holds broken JSON");
  }
}

/** The parameters of a key that is known to be of this kind. */
export function paramsOf<Param extends string>(
  kind: ItemKind<unknown, Param>,
  key: Key,
): KeyParams<Param> {
  const params = kind.match(key);
  if (!params) throw new UnreadableItem(key, `is not a ${kind.name}`);
  return params;
}
