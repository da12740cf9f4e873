import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { seatNames } from "../../viewer/engine.ts";
import { PlayerName, playerLabel } from "../widgets/name.tsx";
import type { Entrant } from "./tournament.ts";

export type Named = (id: string | null | undefined) => VNode | null;

/** Shows an entrant by id. Two whose names look alike are numbered, as at a table. */
export function useNamed(entrants: readonly Entrant[] = []): Named {
  return useMemo(() => {
    const labels = seatNames(
      entrants.map((player) => ({ player, bot: null })),
      undefined,
      playerLabel,
    );
    const byId = new Map(
      entrants.map((player, index) => [player.id, { player, label: labels[index] ?? player.name }]),
    );
    return (id) => {
      const found = byId.get(id ?? "");
      return found ? <PlayerName of={found.player} label={found.label} /> : null;
    };
  }, [entrants]);
}
