import assert from "node:assert/strict";
import type { Commit } from "../../../api/features/games/log/commit.ts";
import { commits, gameIdOf, isCommit } from "../../../api/features/games/log/commit.ts";
import { type GameEvent, type GameState, isAutomatic, replay } from "../../../engine/index.ts";
import type { Store } from "../world/store.ts";

/** A game as its stored commits have it, replayed without snapshots or caches. */
export interface LoggedGame {
  readonly id: string;
  readonly commits: Commit[];
  readonly events: GameEvent[];
  /** After each commit. */
  readonly states: GameState[];
  state: GameState | null;
}

export function readGames(store: Store): LoggedGame[] {
  const games = new Map<string, LoggedGame>();
  const items = store.all("game#").filter(isCommit);
  for (const item of items.sort((a, b) => Number(a.sk) - Number(b.sk))) {
    const id = gameIdOf(item);
    const game = games.get(id) ?? { id, commits: [], events: [], states: [], state: null };
    games.set(id, game);
    const commit = commits.read(item);
    assert.equal(
      commit.events[0].seq,
      game.events.length + 1,
      `The log of ${id} has a fork or gap.`,
    );
    game.state = replay(commit.events, game.state);
    game.commits.push(commit);
    game.events.push(...commit.events);
    game.states.push(game.state);
  }
  return [...games.values()];
}

/** Once the due index is empty, only a person's turn without a clock may be left. */
export function checkNothingOwed(games: readonly LoggedGame[]): void {
  for (const { id, state } of games) {
    assert.notEqual(state.status, "waiting", `${id} never filled, and was not cancelled.`);
    if (!state.turn) continue;
    assert.equal(state.settings.turnTimeoutSeconds, null, `The clock of ${id} has stopped.`);
    assert(!isAutomatic(state), `The server owes a move in ${id}.`);
  }
}
