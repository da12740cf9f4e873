import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import * as m from "#messages/result";
import type { View } from "../../../engine/index.ts";
import type { Game } from "../../sdk/index.ts";
import { peopleAt } from "../../viewer/invitees.ts";
import type { Timeline } from "../../viewer/timeline.ts";
import { gamePath, tournamentPath, withWatchCode } from "../browser/address.ts";
import { adoptStyles } from "../browser/styles.ts";
import { Narration } from "../game/play/moves.tsx";
import { rematch } from "../game/waiting/seating.ts";
import { upTo } from "../mat/card.tsx";
import { subjectOf } from "../mat/subject.tsx";
import { BlockWarning } from "../moderation/block-warning.tsx";
import { session } from "../session/session.ts";
import { DialogButton } from "../widgets/dialog.tsx";
import { ActionButton } from "../widgets/form.tsx";
import { lazyPart } from "../widgets/lazy.tsx";
import { Link } from "../widgets/link.tsx";
import { Challenge } from "./challenge.tsx";
import { RatingNote } from "./rating-note.tsx";
import styles from "./result.css";

adoptStyles(styles);

const FairnessReport = lazyPart(() =>
  import("./fairness-report.tsx").then((code) => code.FairnessReport),
);

interface Props {
  readonly id: string;
  readonly view: View;
  readonly game: Game;
  readonly timeline: Timeline;
}

const CONFETTI = 28;

const LEFT_BY = { resigned: m.resigned, timeout: m.ranOutOfTime, forfeit: m.forfeited };

export function Result({ id, view, game, timeline }: Props): VNode {
  const { winner, seats, you } = view;
  const humans = seats.filter(({ player }) => player).length;
  const deserted =
    humans > 1 &&
    seats.every(({ seat, player }) => seat === you?.seat || !player || player.deleted);
  const present = session.value;
  const heading = useRef<HTMLHeadingElement>(null);
  // The result replaces the cards, so it takes over the focus that they had.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);

  return (
    <section class="result panel">
      <h2 ref={heading} tabIndex={-1}>
        {winner === null ? (
          m.nobodyWon()
        ) : (
          <>
            <span class="chip" />
            <span>{m.wonHeading(subjectOf(seats, winner, you?.seat ?? null))}</span>
          </>
        )}
      </h2>
      {seats.map(
        ({ seat, resignReason }) =>
          resignReason && (
            <p key={seat} class="quiet">
              {LEFT_BY[resignReason](subjectOf(seats, seat, you?.seat ?? null))}
            </p>
          ),
      )}
      {timeline.map(
        ({ event }) =>
          event.type === "seatTakenOver" && (
            <p key={event.seq} class="quiet">
              <Narration timeline={timeline} version={event.seq} /> {m.takenOverSeatUncounted()}
            </p>
          ),
      )}
      {game.rated && (
        <RatingNote game={game} anyResigned={seats.some(({ resigned }) => resigned)} />
      )}
      {you && humans > 1 && <Challenge id={id} />}
      <div class="buttons wide">
        {game.tournament && (
          <Link to={tournamentPath(game.tournament.id)} class="button primary">
            {m.backToTournament()}
          </Link>
        )}
        {you && present && !deserted && (
          <BlockWarning people={peopleAt(view)}>
            <ActionButton
              class={game.tournament ? "" : "primary"}
              action={() => rematch(present, id)}
            >
              {m.rematchButton()}
            </ActionButton>
          </BlockWarning>
        )}
        <Link to={withWatchCode(`${gamePath(id)}/replay`)} class="button">
          {m.replayButton()}
        </Link>
        <DialogButton label={m.fairnessButton()} title={m.fairnessTitle()}>
          {() => <FairnessReport id={id} />}
        </DialogButton>
      </div>
      {you && winner === you.seat && (
        <div class="confetti" aria-hidden="true">
          {upTo(CONFETTI).map((index) => (
            <i key={index} style={{ "--piece": index, "--lag": (index * 7) % 11 }} />
          ))}
        </div>
      )}
    </section>
  );
}
