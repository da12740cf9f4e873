import * as z from "zod";
import type { ItemKind } from "../platform/contract/item-kind.ts";
import type { JobKind } from "../platform/contract/job-kind.ts";
import { lazySchema } from "../platform/http/schema.ts";
import { itemKind } from "../platform/items/item-kind.ts";
import { NOT_DUE } from "../platform/jobs/due.ts";

// Kinds of item that release 0.2.0 wrote, and that the fourth migration deletes. All three were jobs.

/** A rename or an erasure that was under way. `everywhere` is the host's rename, or a deletion. */
export const nameUpdates = itemKind<{ readonly reach: "open" | "everywhere" }>()({
  name: "nameUpdate",
  pk: "name#{id}",
  sk: "update",
  backup: { schema: lazySchema(() => z.object({ reach: z.enum(["open", "everywhere"]) })) },
});

export const RETIRED_KINDS: readonly ItemKind[] = [
  nameUpdates,
  itemKind<unknown>()({ name: "ban", pk: "player#{player}", sk: "ban" }),
  itemKind<unknown>()({ name: "backfill", pk: "stats#{player}", sk: "backfill" }),
];

/** One that is still due only stops being due. The first migration finishes its work. */
export const RETIRED_JOBS: readonly JobKind[] = RETIRED_KINDS.map((kind) => ({
  item: kind,
  run: ({ table }, item) => table.update(item, NOT_DUE),
}));
