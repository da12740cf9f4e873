import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import * as m from "#messages/table";
import type { Card, SeatView, View } from "../../../engine/index.ts";
import { isAway } from "../../viewer/vacation.ts";
import { playerPath } from "../browser/address.ts";
import { Link } from "../widgets/link.tsx";
import { dayOf } from "../widgets/words.ts";
import { CardBack, cardLabel, Fan, upTo } from "./card.tsx";
import { Avatar, SeatName } from "./seat-name.tsx";

export type Place = "bottom" | "left" | "top" | "right";

interface Props {
  readonly view: View;
  readonly seat: SeatView;
  readonly place: Place;
  /** How many of its last plays make the total. */
  readonly showing: number;
  /** Its cards, where they may be shown face up. */
  readonly open: readonly Card[] | undefined;
  readonly awayUntil: string | null | undefined;
}

const BACKS_DRAWN = 5;

const OUT = { resigned: m.tagResigned, timeout: m.tagOutOfTime, forfeit: m.tagForfeited };

function showNewest(plays: HTMLElement): void {
  plays.scrollTo(plays.scrollWidth, plays.scrollHeight);
  // A full station scrolls, which a keyboard can do only from within it.
  const full = plays.scrollHeight > plays.clientHeight || plays.scrollWidth > plays.clientWidth;
  plays.tabIndex = full ? 0 : -1;
}

export function Station({ view, seat: own, place, showing, open, awayUntil }: Props): VNode {
  const { seat, chips, cardCount, station, resigned, resignReason, autoplay, bot } = own;
  const toMove = view.turn?.seat === seat;
  const awaited = "invitee" in own && m.tagInvited();
  const away =
    view.status !== "finished" && isAway(awayUntil) && m.tagAway({ day: dayOf(awayUntil) });
  const out = OUT[resignReason ?? "resigned"]();
  const level = bot && m.tagBotLevel({ level: bot });
  const tag = awaited || (resigned ? out : away || (autoplay ? m.tagAutoplay() : level));
  const name = <SeatName seats={view.seats} seat={seat} you={view.you?.seat ?? null} />;

  const plays = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const list = plays.current;
    if (!list) return;
    showNewest(list);
    // Turning the phone changes a station's shape.
    const observer = new ResizeObserver(() => showNewest(list));
    observer.observe(list);
    return () => observer.disconnect();
  }, [station.length, view.version]);

  return (
    <div
      class="station"
      data-seat={seat}
      data-place={place}
      data-lit={toMove || view.winner === seat}
      data-resigned={resigned}
    >
      <div class="plate">
        <Avatar seats={view.seats} seat={seat} />
        <h2>
          {own.player && seat !== view.you?.seat ? (
            <Link to={playerPath(own.player.id)}>{name}</Link>
          ) : (
            name
          )}
          {toMove && <span class="unseen">, {m.toMoveAfterName()}</span>}
        </h2>
        {tag && <span class={tag === level ? "tag level" : "tag"}>{tag}</span>}
        {view.hand && !resigned && (
          <span class="held" role="img" aria-label={m.holdsCountLabel({ count: cardCount })}>
            {upTo(Math.min(cardCount, BACKS_DRAWN)).map((index) => (
              <CardBack key={index} />
            ))}
            <b>{cardCount}</b>
          </span>
        )}
      </div>
      {open && open.length > 0 && (
        <div class="open-cards">
          <Fan cards={open} label={m.holdsCardsLabel({ cards: open.map(cardLabel).join(", ") })} />
        </div>
      )}
      <div class="won" role="img" aria-label={m.chipsWonLabel({ count: chips })}>
        {upTo(view.rules.handsToWin).map((index) => (
          <span key={index} class="spot">
            {index < chips && <span class="chip" />}
          </span>
        ))}
      </div>
      <ol ref={plays} class="plays" aria-label={m.playedCardsLabel()}>
        {station.map((play, index) => (
          <li key={index} data-showing={index >= station.length - showing}>
            <Fan cards={play} />
          </li>
        ))}
      </ol>
    </div>
  );
}
