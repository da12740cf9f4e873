import type * as Notices from "#messages/notices";
import type { GameView } from "../games/views/present.ts";
import type { Notification, Occasion } from "../notifications/notices/notification.ts";
import { sentenceOf, timeoutWarningOf } from "../notifications/notices/sentences.ts";
import { wordingFor } from "../notifications/notices/wording.ts";
import { asksForMove } from "../notifications/webhook.ts";

/** With what encryption adds, this fits the 3,070 bytes or so that Firefox on Android takes. */
const MAX_PLAINTEXT_BYTES = 2900;

/** The turn that a notification asks the player to take, as it stands now: they may have drawn since. */
export function openTurnOf({ type, occasion, sample }: Notification): GameView | null {
  if (!occasion || !asksForMove(type) || occasion.turnIsOver || sample) return null;
  return occasion.latest();
}

/** A line is written to follow a name. Here it has none before it, and may open with a mark such as ¡. */
function standingAlone(line: string, language: string): string {
  return line.replace(/^[¡¿]?./u, (start) => start.toLocaleUpperCase(language));
}

function turnSentences(
  cards: readonly (string | number)[],
  occasion: Occasion,
  m: typeof Notices,
): string[] {
  // It replaces the notice of a timeout just before it, so it repeats the warning.
  const warning = timeoutWarningOf(occasion, m);
  const named = cards.map((card) => (card === "wild" ? m.wildAmongCards() : card));
  return [m.thenYourCards({ cards: named.join(", ") }), ...(warning ? [warning] : [])];
}

/** The plaintext. Only the player's own browser can read it, so it may show their cards. */
export async function pushMessage(notification: Notification): Promise<string> {
  const { id, type, account, occasion, tournament, link, sample } = notification;
  const wording = await wordingFor(notification);
  const body = standingAlone(sentenceOf(notification, wording), notification.language);
  const open = openTurnOf(notification);
  const game = sample ? null : (open ?? occasion?.game);
  const message = {
    id,
    type,
    title: "MATCH'EM",
    body,
    url: link,
    playerId: account.id,
    gameId: game?.id ?? null,
    version: game?.version ?? null,
    ...(tournament && !sample && { tournamentId: tournament.id }),
    ...(sample && { sample }),
  };
  if (!open?.you || !occasion) return JSON.stringify(message);

  const { cards, legalMoves } = open.you;
  const turn = {
    ...message,
    body: [body, ...turnSentences(cards, occasion, wording.m)].join(" "),
    turn: open.turn?.number,
    total: open.hand?.total ?? null,
    cards,
  };
  for (let count = legalMoves.length; ; count = Math.floor(count * 0.75)) {
    const text = JSON.stringify({ ...turn, moves: legalMoves.slice(0, count) });
    if (count === 0 || Buffer.byteLength(text) <= MAX_PLAINTEXT_BYTES) return text;
  }
}
