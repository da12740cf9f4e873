import { commitKey, commits } from "../../../api/features/games/log/commit.ts";
import { type GameState, replay, view } from "../../../engine/index.ts";
import type { Store } from "../world/store.ts";

/** Gives the next mover their view as a frame would, which spares half the requests of a long game. */
export function onlooker(store: Store, id: string) {
  let state: GameState | null = null;
  return (game) => {
    while ((state?.version ?? 0) < game.version) {
      const item = store.get(commitKey(id, (state?.version ?? 0) + 1));
      if (!item) return game;
      state = replay(commits.read(item).events, state);
    }
    if (state.version !== game.version || !state.turn) return game;
    return { ...game, you: view(state, state.turn.seat).you };
  };
}
