import { keepPreviousData } from "@tanstack/query-core";
import type { RequestOptions } from "../../../sdk/index.ts";
import type { Names } from "../../../viewer/invitees.ts";
import { inTurn } from "../../live/read-list.ts";
import { useQuery } from "../../live/use-query.ts";
import { api, session } from "../../session/session.ts";
import { failedWith } from "../../widgets/failure.ts";

async function namesOf(ids: readonly string[], options: RequestOptions): Promise<Names> {
  const names = new Map<string, string>();
  for (const id of ids) {
    try {
      names.set(id, (await api().getPlayer(id, options)).name);
    } catch (error) {
      if (!failedWith(error, "not_found")) throw error;
    }
  }
  return names;
}

/** The names of these players, once they have arrived. A deleted player has none. */
export function useNames(ids: readonly string[]): Names {
  const { data } = useQuery<Names>(
    ["names", ids.toSorted()],
    (options) => inTurn(() => namesOf(ids, options)),
    {
      enabled: !!session.value && ids.length > 0,
      placeholderData: keepPreviousData,
    },
  );
  return data ?? new Map();
}
