import type { Draft } from "./draft.ts";
import { groupStandings } from "./standings.ts";
import type { Pair, Source, TournamentState } from "./state.ts";
import { gameOf, isIn, isOpen, pairingAt } from "./state.ts";

/** How a pairing's game ended. */
export type GameEnd =
  | {
      readonly type: "won";
      readonly winner: string;
      /** In the order of the pairing's players. */
      readonly chips: Pair<number>;
      /** Those who ran out of time in it, and have moved by hand in no game of the tournament. */
      readonly noShows: readonly string[];
    }
  | { readonly type: "stalled"; readonly heldUpBy: string }
  | { readonly type: "calledOff" };

/** A game that is called off is played again this often. */
const REPLAYS = 1;

/** To the better seed of those who are still in, but for one. */
function awardWalkover(draft: Draft, pairing: number, against?: string): void {
  const { state } = draft;
  const { players } = pairingAt(state, pairing);
  const winner =
    state.entrants.find((id) => players.includes(id) && id !== against && isIn(state, id)) ?? null;
  draft.record({ type: "decided", pairing, winner, walkover: true, chips: [0, 0] });
}

/** Counts the end of a pairing's present game. That of any other game changes nothing. */
export function countGame(draft: Draft, pairing: number, gameId: string, end: GameEnd): void {
  const current = pairingAt(draft.state, pairing);
  if (draft.state.status !== "playing" || !isOpen(current) || gameOf(current) !== gameId) return;
  if (end.type === "won") {
    const { winner, chips, noShows } = end;
    for (const player of noShows)
      if (isIn(draft.state, player)) draft.record({ type: "withdrew", player, reason: "noShow" });
    if (noShows.includes(winner)) awardWalkover(draft, pairing);
    else draft.record({ type: "decided", pairing, winner, walkover: false, chips });
  } else if (end.type === "stalled") {
    awardWalkover(draft, pairing, end.heldUpBy);
  } else if (current.attempt < REPLAYS && current.players.every((id) => isIn(draft.state, id))) {
    draft.record({ type: "replayOrdered", pairing });
  } else {
    awardWalkover(draft, pairing);
  }
  moveOn(draft);
}

/** Who comes from a source: null for nobody, and undefined while that isn't known. */
function playerFrom(
  state: TournamentState,
  source: Source,
  unfinished: ReadonlySet<number | null>,
): string | null | undefined {
  if ("player" in source) return source.player;
  if ("winnerOf" in source) return pairingAt(state, source.winnerOf).result?.winner;
  if (unfinished.has(source.group)) return undefined;
  const stillIn = groupStandings(state, source.group).filter(({ player }) => isIn(state, player));
  return stillIn[source.place - 1]?.player ?? null;
}

/** Places all who are now known, gives walkovers where a side is out, and finishes once there is no more to play. */
function moveOn(draft: Draft): void {
  const unfinished = new Set(draft.state.pairings.filter(isOpen).map(({ group }) => group));
  for (const [pairing, { sources, placed }] of draft.state.pairings.entries()) {
    if (placed[0] && placed[1]) continue;
    for (const side of [0, 1] as const) {
      const player = placed[side] ? undefined : playerFrom(draft.state, sources[side], unfinished);
      if (player !== undefined) draft.record({ type: "placed", pairing, side, player });
    }
    const now = pairingAt(draft.state, pairing);
    if (isOpen(now) && !now.players.every((id) => isIn(draft.state, id)))
      awardWalkover(draft, pairing);
  }
  const { title } = draft.state;
  const winner = title ? playerFrom(draft.state, title, unfinished) : undefined;
  if (winner !== undefined) draft.record({ type: "finished", winner });
}
