import * as m from "#messages/terms";
import { TIMEOUTS_TO_RESIGN } from "../../viewer/engine.ts";
import { type TermKind, type Terms, termKindsOf } from "../../viewer/terms.ts";
import { spanOf } from "../widgets/words.ts";

/** The length and the clock, and whatever else differs from the usual game. */
export function termsOf(game: Terms): string[] {
  const { rules, turnTimeoutSeconds: clock, onTimeout } = game;
  const copies = Object.entries(rules.deck).flatMap(([card, count]) =>
    count ? (card === "wild" ? m.wildsInDeck({ count }) : `${count}×${card}`) : [],
  );
  const words: Record<TermKind, string> = {
    handsToWin: m.firstTo({ count: rules.handsToWin }),
    clock: clock === null ? m.noClock() : m.timePerTurn({ span: spanOf(clock) }),
    onTimeout:
      onTimeout === "resign"
        ? m.timeoutResigns()
        : m.missedTurnsResign({ count: TIMEOUTS_TO_RESIGN }),
    rated: m.ratedGame(),
    vacations: m.vacationsAllowed(),
    public: m.anyoneMayWatch(),
    handSize: m.cardsEach({ count: rules.handSize }),
    drawCount: m.cardsPerDraw({ count: rules.drawCount }),
    drawRule: m.drawRule({ rule: rules.drawRule }),
    handTurnLimit: m.turnLimit({ count: rules.handTurnLimit }),
    deck: m.deck({ copies: copies.join(", ") }),
  };
  return termKindsOf(game).map((kind) => words[kind]);
}
