import type { VNode } from "preact";
import * as m from "#messages/tournaments";
import type { Tournament } from "../../sdk/index.ts";
import { gamePath } from "../browser/address.ts";
import { playerId } from "../session/session.ts";
import { Icon } from "../widgets/icon.tsx";
import { Link } from "../widgets/link.tsx";
import { listOfNodes } from "../widgets/words.ts";
import type { Named } from "./names.tsx";
import { awaitedIn, byesIn, roundsOf, titleOf } from "./rounds.ts";
import { isDecided, type Pairing } from "./tournament.ts";

/** A wide screen has room for this many rounds side by side. */
const MOST_COLUMNS = 4;
/** A longer round is folded away unless it is being played. */
const MOST_UNFOLDED = 8;

function isBeingPlayed(pairing: Pairing): boolean {
  return pairing.gameId !== null && !isDecided(pairing);
}

function remarkOn(pairing: Pairing, playing: boolean): string {
  if (pairing.walkover) return pairing.winner ? m.remarkWalkover() : m.remarkBothOut();
  if (!isBeingPlayed(pairing)) return "";
  if (!playing) return m.remarkNoResult();
  return pairing.replayed ? m.remarkReplaying() : m.remarkBeingPlayed();
}

/** Round under round on a phone and to a screen reader, and as a tree where there is room. */
export function Bracket({
  tournament,
  named,
}: {
  readonly tournament: Tournament;
  readonly named: Named;
}): VNode | null {
  const rounds = roundsOf(tournament);
  const byes = byesIn(rounds);
  if (rounds.length === 0) return null;

  const sideOf = (pairing: Pairing, side: number): VNode =>
    named(pairing.players[side]) ?? <i>{awaitedIn(pairing, side, tournament.pairings, rounds)}</i>;

  function meeting(pairing: Pairing): VNode {
    const { players, winner, chips, gameId, slot } = pairing;
    const content = (
      <>
        <span class="meeting-title">
          <span>{titleOf(pairing, rounds)}</span>{" "}
          <span>{remarkOn(pairing, tournament.status === "playing")}</span>
        </span>
        {players.map((id, side) => (
          <span
            key={side}
            class="meeting-side"
            data-won={id !== null && id === winner}
            data-own={id === playerId.value}
          >
            <span class="unseen">{side === 0 ? ": " : `, ${m.spokenAgainst()} `}</span>
            {sideOf(pairing, side)}
            {id !== null && id === winner && (
              <>
                <Icon name="check" />
                <span class="unseen">, {m.spokenWinnerMark()}</span>
              </>
            )}
            {chips && (
              <b>
                <span class="unseen">, {m.spokenChipsLabel()}</span> {chips[side]}
              </b>
            )}
          </span>
        ))}
      </>
    );
    return (
      <li key={slot} data-lower={(slot ?? 0) % 2 === 1} style={{ "--slot": (slot ?? 0) + 1 }}>
        {gameId ? (
          <Link to={gamePath(gameId)} class="meeting">
            {content}
            <Icon name="next" />
          </Link>
        ) : (
          <div class="meeting">{content}</div>
        )}
      </li>
    );
  }

  return (
    <section class="panel">
      <h2>{m.bracketHeading()}</h2>
      <div
        class={rounds.length <= MOST_COLUMNS ? "bracket tree" : "bracket"}
        style={{ "--lines": rounds[0]?.slots ?? 1 }}
      >
        {rounds.map(({ name, pairings, slots }) => (
          <details
            key={name}
            open={pairings.length <= MOST_UNFOLDED || pairings.some(isBeingPlayed)}
          >
            <summary>
              <h3>{name}</h3>
            </summary>
            <ol style={{ "--slots": slots }}>{pairings.map(meeting)}</ol>
          </details>
        ))}
      </div>
      {byes.length > 0 && (
        <p class="quiet">
          {m.byes({
            names: <>{listOfNodes(byes.map(({ pairing, side }) => sideOf(pairing, side)))}</>,
          })}
        </p>
      )}
    </section>
  );
}
