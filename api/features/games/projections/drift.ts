import { isDeepStrictEqual } from "node:util";
import type { Feature } from "../../../feature.ts";
import type { Services } from "../../../platform/contract/services.ts";
import { dueAtOf } from "../../../platform/jobs/due.ts";
import { unchanged } from "../../../platform/table/conditional-writes.ts";
import { queryAll } from "../../../platform/table/pages.ts";
import type { Condition, Item, Table } from "../../../platform/table/table.ts";
import { ABSENT } from "../../../platform/table/table.ts";
import type { Details } from "../log/details.ts";
import { loadDetails, NO_DETAILS } from "../log/details.ts";
import type { History } from "../log/history.ts";
import { readHistory } from "../log/history.ts";
import type { DerivedItems } from "./projection.ts";
import { projectionsOf } from "./projection.ts";

/** A derived item that isn't what its game's log calls for. */
export interface Drift {
  readonly isJob: boolean;

  /** Changes nothing, and answers false, where a running server has written the item since. */
  repair(): Promise<boolean>;
}

export function derivedItemsOf(features: readonly Feature[]): DerivedItems[] {
  return projectionsOf(features).flatMap(({ derived }) => derived ?? []);
}

function asRead(item: Item | undefined, attribute: string): Condition {
  if (!item) return ABSENT;
  return attribute in item ? unchanged(item, attribute) : { is: "below", attribute, value: 0 };
}

async function readStored(
  table: Table,
  { kind }: DerivedItems,
  game: string,
): Promise<Map<string, Item>> {
  const items = new Map<string, Item>();
  for await (const item of queryAll(table, { pk: kind.partition({ game }) ?? "" })) {
    if (kind.match(item)) items.set(item.sk, item);
  }
  return items;
}

export async function findDrift(
  services: Services,
  gameId: string,
): Promise<{ history: History; drifts: Drift[] }> {
  const { table, features } = services;
  // Read before the log, so that none of them can be newer than it.
  const found = await Promise.all(
    derivedItemsOf(features).map(async (derived) => ({
      derived,
      stored: await readStored(table, derived, gameId),
    })),
  );
  const [history, details] = await Promise.all([
    readHistory(table, gameId),
    loadDetails(table, gameId).catch(() => NO_DETAILS),
  ]);
  const drifts = history.fault
    ? []
    : found.flatMap(({ derived, stored }) => driftsOf(services, derived, stored, history, details));
  return { history, drifts };
}

function driftsOf(
  services: Services,
  { itemsOf, revision, accepts }: DerivedItems,
  stored: ReadonlyMap<string, Item>,
  { steps }: History,
  details: Details,
): Drift[] {
  const { table } = services;
  const last = steps.at(-1);
  const wanted = new Map(itemsOf(services, steps, details).map((item) => [item.sk, item]));
  return [...new Map([...stored, ...wanted])].flatMap(([sk, item]) => {
    const [has, wants] = [stored.get(sk), wanted.get(sk)];
    if (has && (accepts ? accepts(has, wants, last, details) : isDeepStrictEqual(has, wants)))
      return [];
    const options = { condition: asRead(has, revision) };
    return {
      isJob: dueAtOf(item) !== null,

      repair: () => (wants ? table.put(item, options) : table.delete(item, options)),
    };
  });
}
