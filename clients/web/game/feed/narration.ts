import type { ComponentChildren } from "preact";
import * as m from "#messages/narration";
import type { Card, SeenEvent } from "../../../../engine/index.ts";
import type { Moment } from "../../../viewer/timeline.ts";
import type { Subject } from "../../mat/subject.tsx";
import { lengthOf, listOf } from "../../widgets/words.ts";
import { assignmentOf } from "../assignment-words.ts";

/** Who had a seat at a moment. */
export type Cast = (moment: Moment, seat: number) => Subject;

/** It is worded only when it is shown, since a game has hundreds. */
export type Line = (cast: Cast) => ComponentChildren;

function named(card: Card): string {
  return card === "wild" ? m.aWildPlayedOrDrawn() : String(card);
}

export function spoken(cards: readonly Card[]): string {
  return cards.map(named).join(" + ");
}

type Move = Extract<SeenEvent, { type: "cardsPlayed" | "cardsDrawn" }>;
type Mover = Pick<Subject, "name"> & { readonly who: Subject["who"] | "bot" };

function moved(event: Move, totalBefore: number | null, mover: Mover): ComponentChildren {
  if (event.type === "cardsDrawn") {
    if (event.count === 0) return m.drewFromEmptyPile(mover);
    return event.cards
      ? m.drewCards({ ...mover, cards: listOf(event.cards.map(named)) })
      : m.drewUnseen({ ...mover, count: event.count });
  }
  const { cards, total } = event;
  if (total === null) return m.openedWithWild(mover);
  const values = { ...mover, total };
  if (cards[0] === "wild") return m.playedWild(values);
  if (totalBefore === null) return m.opened(values);
  if (total !== totalBefore) return m.setNewTotal(values);
  return cards.length > 1
    ? m.matchedWithSeveral({ ...values, cards: spoken(cards) })
    : m.matchedWithOne(values);
}

const WON_BY = { chips: m.wonGame, resignation: m.wonGameAsLast };

type Sentence = (subject: Subject) => ComponentChildren;

/** Null for an event that isn't told. */
export function narrate(moment: Moment, before: Moment | undefined): Line | null {
  const { event } = moment;
  const about =
    (seat: number, sentence: Sentence): Line =>
    (cast) =>
      sentence(cast(moment, seat));
  /** About whoever had the seat before the event. */
  const aboutFormer =
    (seat: number, sentence: Sentence): Line =>
    (cast) =>
      sentence(cast(before ?? moment, seat));
  const object = (cast: Cast, seat: number): { whom: string; otherName: Subject["name"] } => {
    const { who, name } = cast(before ?? moment, seat);
    return { whom: who, otherName: name };
  };
  switch (event.type) {
    case "playerJoined":
      return about(event.seat, m.satDown);
    case "seatAssigned":
      return () => assignmentOf(event);
    case "timeAdded": {
      const { giver, seat } = event;
      const span = lengthOf(event.seconds);
      return giver === null
        ? aboutFormer(seat, (subject) => m.organizerGaveTime({ ...subject, span }))
        : (cast) => m.gaveTime({ ...cast(moment, giver), ...object(cast, seat), span });
    }
    case "seatOffered":
      return event.by === "player"
        ? about(event.seat, m.askedSubstitute)
        : aboutFormer(event.seat, m.organizerAskedSubstitute);
    case "offerEnded":
      return aboutFormer(
        event.seat,
        event.reason === "declined" ? m.offerDeclined : m.offerWithdrawn,
      );
    case "seatTakenOver": {
      const sentence = event.by === "player" ? m.tookOver : m.tookOverAsArranged;
      return (cast) => sentence({ ...cast(moment, event.seat), ...object(cast, event.seat) });
    }
    case "playerResigned":
      if (event.reason) return about(event.seat, m.forfeited);
      return before?.event.type === "turnTimedOut" && before.event.seat === event.seat
        ? about(event.seat, m.leftByTimeout)
        : about(event.seat, m.resigned);
    case "turnTimedOut":
      return about(event.seat, m.ranOutOfTime);
    case "autoplaySet":
      if (!event.forced) return about(event.seat, m.turnedAutoplayOff);
      return about(
        event.seat,
        before?.state.seats[event.seat]?.autoplay ? m.changedAutoplay : m.turnedAutoplayOn,
      );
    case "handDealt":
      return () => m.handDealt({ number: event.hand });
    case "deckCut": {
      const card = event.rounds.at(-1)?.find(({ seat }) => seat === event.starter)?.card;
      return about(event.starter, (subject) =>
        card === undefined ? m.wonCut(subject) : m.wonCutWith({ ...subject, card: named(card) }),
      );
    }
    case "cardsPlayed":
    case "cardsDrawn":
      return about(event.seat, (subject) => {
        const total = before?.state.hand?.total ?? null;
        // The timeout itself is shown only for a moment, so the bot's move says it too.
        const words = before?.state.turn?.timedOut
          ? [m.ranOutOfTime(subject), " ", moved(event, total, { ...subject, who: "bot" })]
          : moved(event, total, subject);
        return "autoplay" in event || "forced" in event ? [words, " ", m.byAutoplayMark()] : words;
      });
    case "pileReshuffled":
      return () => m.reshuffled({ count: event.count });
    case "handWon":
      return about(event.seat, event.reason === "out" ? m.wentOut : m.wonAtTurnLimit);
    case "gameFinished":
      return event.winner === null || event.reason === "abandoned"
        ? m.onlyBotsLeft
        : about(event.winner, WON_BY[event.reason]);
    case "gameCancelled":
      return m.gameCancelled;
    default:
      return null;
  }
}
