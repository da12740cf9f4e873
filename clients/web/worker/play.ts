import * as m from "#messages/worker";
import { type Game, type GameUpdate, type LegalMove, MatchemError } from "../../sdk/index.ts";
import { LOCALE } from "../browser/locale.ts";
import { clientFor, store } from "./account.ts";
import { cardName, cardsOf } from "./buttons.ts";
import { type PushNotice, showPushNotice } from "./notices.ts";
import { refresh } from "./refresh.ts";

function saying(notice: PushNotice, body: string): PushNotice {
  return { ...notice, body, turn: undefined, moves: undefined };
}

function whatWasDone(move: LegalMove, { events }: GameUpdate): string {
  if (move.type === "play") return m.youPlayed({ cards: cardsOf(move) });
  const drawn = events.find((event) => event.type === "cardsDrawn")?.cards ?? [];
  if (drawn.length === 0) return m.nothingToDraw();
  return m.youDrew({ cards: new Intl.ListFormat(LOCALE).format(drawn.map(cardName)) });
}

/** The notice with the player's present cards and moves. */
function offering(notice: PushNotice, lead: string, game: Game): PushNotice {
  const { version, turn, hand, you } = game;
  const total = hand?.total ? [m.totalIs({ total: hand.total })] : [];
  const cards = you?.cards.map(cardName).join(", ") ?? "";
  const body = [lead, ...total, m.yourCards({ cards })].join(" ");
  return { ...notice, body, version, turn: turn?.number, moves: you?.legalMoves };
}

function noticeAfter(notice: PushNotice, move: LegalMove, update: GameUpdate): PushNotice {
  const { version, turn, you, winner, status } = update.game;
  const done = { ...saying(notice, whatWasDone(move, update)), version };
  if (status === "finished") {
    return {
      ...done,
      body: `${done.body} ${winner === you?.seat ? m.youWonGame() : m.gameOver()}`,
    };
  }
  if (!you || turn?.seat !== you.seat) return done;
  const again = turn.number === notice.turn ? "" : ` ${m.yourTurnAgain()}`;
  return offering(notice, `${done.body}${again}`, update.game);
}

/**
 * The notice after a version conflict, as when another device drew. `game` is null if it didn't
 * load.
 */
function noticeOfConflict(notice: PushNotice, game: Game | null): PushNotice {
  if (!game) return saying(notice, `${m.gameChanged()} ${m.openToSeeTurn()}`);
  const { turn, you } = game;
  if (!you || turn?.seat !== you.seat || turn.number !== notice.turn)
    return saying(notice, m.turnPassed());
  return offering(notice, `${m.gameChanged()} ${m.stillYourTurn()}`, game);
}

function noticeOfFailure(notice: PushNotice, error: unknown): PushNotice {
  if (!(error instanceof MatchemError) || error.transient) return { ...notice, body: m.noAnswer() };
  if (error.status === 401) return saying(notice, m.signedOut());
  return saying(notice, error.status === 409 ? m.turnPassed() : m.moveRefused());
}

/**
 * Makes a button's move and shows the result. Its `expectedVersion` stops it from applying to a
 * later turn.
 */
export async function playFrom(notice: PushNotice, move: LegalMove): Promise<void> {
  const account = await store.recall("account");
  if (account?.playerId !== notice.playerId || !notice.gameId) {
    return showPushNotice(saying(notice, m.signedOut()), { silent: true });
  }
  // A second tap after a lost answer has the same key, and so gets that answer.
  const played = move.type === "play" ? move.cards.join("+") : "";
  const idempotencyKey = `push-${move.expectedVersion}-${played}`.slice(0, 200);
  const [client, gameId] = [clientFor(account), notice.gameId];
  const next = await client.makeMove(gameId, move, { idempotencyKey }).then(
    (update) => noticeAfter(notice, move, update),
    async (error: unknown) =>
      error instanceof MatchemError && error.code === "version_conflict"
        ? noticeOfConflict(notice, await client.getGame(gameId).catch(() => null))
        : noticeOfFailure(notice, error),
  );
  await showPushNotice(next, { silent: true });
  await refresh({ changedGameId: notice.gameId });
}
