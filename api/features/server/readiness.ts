import type { Services } from "../../platform/contract/services.ts";
import { perProcess } from "../../platform/contract/services.ts";
import { itemKind } from "../../platform/items/item-kind.ts";
import { TableUnavailable } from "../../platform/table/table.ts";
import { SECOND } from "../../platform/time.ts";

/** The time of the last probe. One item is written over and over, so nothing needs deleting. */
export const probes = itemKind<number>()({ name: "probe", pk: "ready", sk: "probe" });

/** Anyone may ask, so a process probes at most this often. */
const RESULT_KEPT_FOR = SECOND;

const latest = perProcess(() => ({ result: Promise.resolve(), keptUntil: -Infinity }));

async function probe({ table, now }: Services): Promise<void> {
  const key = probes.key({});
  try {
    await table.put(probes.item(key, now()));
    await table.get(key);
  } catch (error) {
    throw error instanceof TableUnavailable ? error : new TableUnavailable(error);
  }
}

/** Throws `TableUnavailable` unless the storage takes a write and a read. Callers share a probe that is under way. */
export function requireReady(services: Services): Promise<void> {
  const last = latest(services);
  if (services.now() >= last.keptUntil) {
    last.keptUntil = Infinity;
    last.result = probe(services).finally(() => {
      last.keptUntil = services.now() + RESULT_KEPT_FOR;
    });
  }
  return last.result;
}
