import type { VNode } from "preact";
import { useId } from "preact/hooks";
import * as m from "#messages/home";
import type { GameSummary } from "../../sdk/index.ts";
import { useUnread } from "../talk/unread.ts";
import { GameRow } from "./game-row.tsx";
import type { Games } from "./use-games.ts";
import "./list-styles.ts";

interface Props {
  readonly title: string;
  readonly games: Games;
  /** Null for a visitor. */
  readonly playerId: string | null;
  readonly only?: (game: GameSummary) => boolean;
  /** Without it, an empty list is left out. */
  readonly whenEmpty?: string;
}

/** A row may need requests of its own, so only the first rows make them. */
const MOST_LOOKED_UP = 20;

export function GameList({ title, games, playerId, only, whenEmpty }: Props): VNode | null {
  const heading = useId();
  const unread = useUnread();
  const items = games.items?.filter(only ?? (() => true));
  if (!items || (items.length === 0 && !whenEmpty && !games.showMore)) return null;
  return (
    <section class="games" aria-labelledby={heading}>
      <h2 id={heading}>{title}</h2>
      {items.length === 0 && whenEmpty && <p class="empty">{whenEmpty}</p>}
      <ul>
        {items.map((game, index) => (
          <li key={game.id}>
            <GameRow
              game={game}
              playerId={playerId}
              unread={unread.has(game.id)}
              looksUp={index < MOST_LOOKED_UP}
            />
          </li>
        ))}
      </ul>
      {games.showMore && (
        <button type="button" class="plain" onClick={games.showMore}>
          {m.showMoreButton()}
        </button>
      )}
    </section>
  );
}
