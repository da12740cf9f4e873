import { useEffect, useRef } from "preact/hooks";
import type { Tournament } from "../../sdk/index.ts";
import { address } from "../browser/address.ts";
import { isHidden } from "../game/waiting/no-access.tsx";
import { refresh } from "../live/queries.ts";
import { onFrame, streaming } from "../live/stream.ts";
import { type Fetched, useQuery } from "../live/use-query.ts";
import { api } from "../session/session.ts";
import { readListsSoon } from "./lists.ts";
import { isOngoing } from "./tournament.ts";

/** The stream tells only entrants and the organizer of a change. Anyone else asks. */
const PAUSE_MS = { told: 180_000, untold: 10_000 };

function keyOf(id: string): string[] {
  return ["tournament", id];
}

interface Followed extends Fetched<Tournament> {
  readonly inviteCode: string | undefined;
}

export function useTournament(id: string): Followed {
  // The code that an entrant was shown keeps the page open to them after they withdraw.
  const code = useRef(address.value.fragment.get("invite") ?? undefined);
  const live = streaming.value;
  const fetched = useQuery(
    keyOf(id),
    (options) => api().getTournament(id, { inviteCode: code.current }, options),
    {
      refetchInterval({ state: { data, error } }) {
        if (!data || !isOngoing(data) || isHidden(error)) return false;
        return live && (data.you?.entered || data.you?.organizes) ? PAUSE_MS.told : PAUSE_MS.untold;
      },
    },
  );
  code.current = fetched.data?.inviteCode ?? code.current;
  useEffect(
    () =>
      onFrame((frame) => {
        if (frame.type === "live" || (frame.type === "tournament" && frame.tournament.id === id))
          fetched.refresh();
      }),
    [id],
  );
  return { ...fetched, inviteCode: code.current };
}

/** Reads the tournament again after a request, and after a refusal too, which means that it has changed. */
export async function changing(id: string, request: Promise<unknown>): Promise<void> {
  try {
    await request;
  } catch (error) {
    void refresh(keyOf(id));
    throw error;
  } finally {
    readListsSoon();
  }
  await refresh(keyOf(id));
}
