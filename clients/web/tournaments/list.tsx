import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import * as m from "#messages/tournaments";
import type { TournamentSummary } from "../../sdk/index.ts";
import { tournamentPath } from "../browser/address.ts";
import { termsOf } from "../rules/term-words.ts";
import { playerId } from "../session/session.ts";
import { Icon } from "../widgets/icon.tsx";
import "../home/list-styles.ts";
import { Link } from "../widgets/link.tsx";
import { Name, PlayerName } from "../widgets/name.tsx";
import { momentOf } from "../widgets/words.ts";
import { FORMAT_NAMES } from "./wording.ts";

function progressOf({
  status,
  you,
  winner,
  winnerName,
  startsAt,
}: TournamentSummary): ComponentChildren {
  if (status === "cancelled") return m.rowCancelled();
  if (status === "playing") return you?.withdrawn ? m.rowUnderWayWithoutYou() : m.rowUnderWay();
  if (status === "waiting") {
    if (startsAt) return m.rowStarts({ moment: momentOf(startsAt) });
    return you?.organizes ? m.rowYoursToStart() : m.rowNotStarted();
  }
  if (winner === null) return m.rowNoWinner();
  return winner === playerId.value
    ? m.rowYouWon()
    : m.rowWonBy({ name: <Name of={winnerName ?? ""} /> });
}

function Row({ of }: { readonly of: TournamentSummary }): VNode {
  const { id, name, status, format, entrantCount, organizer, game, you } = of;
  const waiting = status === "waiting";
  return (
    <Link to={tournamentPath(id)} class="game-row">
      <span class="about">
        <strong>
          <Name of={name} />
        </strong>
        <small class="row-terms">
          {progressOf(of)} · {FORMAT_NAMES[format]} · {m.rowEntrants({ count: entrantCount })}
        </small>
        {waiting && !you?.entered && !you?.organizes && (
          <small class="row-terms">
            {m.rowOrganizedBy({ organizer: <PlayerName of={organizer} /> })} ·{" "}
            {termsOf({ ...game, visibility: "private" }).join(" · ")}
          </small>
        )}
        {waiting && !!you?.blocked.length && (
          <span class="row-terms urgent">{m.rowBlockedEntered()}</span>
        )}
      </span>
      <Icon name="next" />
    </Link>
  );
}

interface Props {
  readonly title: string;
  readonly items: readonly TournamentSummary[];
  readonly showMore: (() => unknown) | null;
  /** Without it, an empty list is left out. */
  readonly whenEmpty?: string;
}

export function TournamentList({ title, items, showMore, whenEmpty }: Props): VNode | null {
  const heading = useId();
  if (items.length === 0 && !whenEmpty) return null;
  return (
    <section class="games" aria-labelledby={heading}>
      <h2 id={heading}>{title}</h2>
      {items.length === 0 && !showMore && <p class="empty">{whenEmpty}</p>}
      <ul>
        {items.map((tournament) => (
          <li key={tournament.id}>
            <Row of={tournament} />
          </li>
        ))}
      </ul>
      {showMore && (
        <button type="button" class="plain" onClick={showMore}>
          {m.showMoreButton()}
        </button>
      )}
    </section>
  );
}
