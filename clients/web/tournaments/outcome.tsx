import type { VNode } from "preact";
import * as m from "#messages/tournaments";
import type { Named } from "./names.tsx";
import { isDecided, type Pairing } from "./tournament.ts";

/** The chips of one side, then the other's. Null without a played result. */
export function scoreOf({ chips }: Pairing, side: number): string | null {
  return chips && `${chips[side]}–${chips[1 - side]}`;
}

interface Props {
  readonly pairing: Pairing;
  /** The side from which it is told. */
  readonly side: number;
  readonly playing: boolean;
  readonly named: Named;
}

/** A whole sentence, since a screen reader may list links without their table. */
export function Outcome({ pairing, side, playing, named }: Props): VNode {
  const { players, winner, walkover, chips, gameId } = pairing;
  const names = { name: named(players[side]) ?? "", opponent: named(players[1 - side]) ?? "" };
  if (winner === null) {
    if (isDecided(pairing)) return <>{m.outcomeBothOut(names)}</>;
    return <>{playing && gameId ? m.outcomeBeingPlayed(names) : m.outcomeNoResult(names)}</>;
  }
  const won = winner === players[side];
  if (walkover || !chips)
    return <>{won ? m.outcomeWonByWalkover(names) : m.outcomeLostByWalkover(names)}</>;
  const score = { ...names, chips: chips[side] ?? 0, opponentChips: chips[1 - side] ?? 0 };
  return <>{won ? m.outcomeWon(score) : m.outcomeLost(score)}</>;
}
