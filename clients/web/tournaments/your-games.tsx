import type { VNode } from "preact";
import * as m from "#messages/tournaments";
import type { Tournament } from "../../sdk/index.ts";
import { gamePath } from "../browser/address.ts";
import { useTurns } from "../home/use-games.ts";
import { playerId } from "../session/session.ts";
import { Icon } from "../widgets/icon.tsx";
import "../home/list-styles.ts";
import { Link } from "../widgets/link.tsx";
import type { Named } from "./names.tsx";
import { isDecided } from "./tournament.ts";

/** Whether the player has a game now, or may still get one or win. */
export function isStillIn({ pairings, format, you }: Tournament): boolean {
  if (!you?.entered || you.withdrawn) return false;
  if (format === "roundRobin") return true;
  const own = pairings.filter(({ players }) => players.some((id) => id === playerId.value));
  const last = own.at(-1);
  if (last?.stage === "knockout") return !isDecided(last);
  return pairings.some((pairing) => pairing.group === last?.group && !isDecided(pairing));
}

function whyNoGames(tournament: Tournament): string {
  if (!isStillIn(tournament)) return m.youAreOut();
  if (tournament.format !== "roundRobin") return m.noGameJustNow();
  // The pairings are drawn a moment before their games are made.
  const hasOpenPairing = tournament.pairings.some(
    (pairing) => pairing.players.some((id) => id === playerId.value) && !isDecided(pairing),
  );
  return hasOpenPairing ? m.yourGamesAreComing() : m.youHavePlayedAll();
}

/** The reader's open games in a running tournament, or why they have none. */
export function YourGames({
  tournament,
  named,
}: {
  readonly tournament: Tournament;
  readonly named: Named;
}): VNode {
  const turns = new Set(useTurns().map(({ id }) => id));
  const games = tournament.pairings
    .flatMap((pairing) => {
      const { gameId, players } = pairing;
      const others = players.filter((id) => id !== playerId.value);
      return gameId && others.length === 1 && !isDecided(pairing)
        ? { gameId, other: others[0], due: turns.has(gameId) }
        : [];
    })
    .sort((a, b) => Number(b.due) - Number(a.due));
  return (
    <section class="games">
      <h2>{m.yourGamesHeading()}</h2>
      {(games.length === 0 || !isStillIn(tournament)) && (
        <p class="empty">{whyNoGames(tournament)}</p>
      )}
      <ul>
        {games.map(({ gameId, other, due }) => (
          <li key={gameId}>
            <Link to={gamePath(gameId)} class={due ? "game-row due" : "game-row"}>
              <span class="about">
                <strong>{m.yourGameAgainst({ name: named(other) ?? "" })}</strong>{" "}
                {due && <small>{m.yourTurn()}</small>}
              </span>
              <Icon name="next" />
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
