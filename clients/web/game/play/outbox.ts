import { signal } from "@preact/signals";
import * as m from "#messages/table";
import { backoff, doubled } from "../../../sdk/backoff.ts";
import {
  type GameUpdate,
  type LegalMove,
  MatchemError,
  newIdempotencyKey,
} from "../../../sdk/index.ts";
import { gamePath } from "../../browser/address.ts";
import { onChange } from "../../browser/on-change.ts";
import { comebacks, reachable } from "../../live/connection.ts";
import { api, ownClient, session } from "../../session/session.ts";
import { failedWith, isUnanswered, messageOf } from "../../widgets/failure.ts";
import { clearNotices, showNotice } from "../../widgets/notice.tsx";
import { memoryOf, rememberedGames, type Unsent } from "../feed/memory.ts";
import { spoken } from "../feed/narration.ts";

interface Sending extends Unsent {
  /** It has failed at least once, and is being sent again. */
  readonly stalled: boolean;
  readonly stop: AbortController;
}

/** The signed-in player's unanswered moves, by game. */
export const outbox = signal<Readonly<Record<string, Sending | undefined>>>({});

/** The latest answer, with no update for a refusal, for the game's table if it is open. */
export const answers = signal<{ gameId: string; update?: GameUpdate } | null>(null);

export const MOVED_ON = m.gameHadMovedOn();

const RETRY = { firstMs: 250, longestMs: 4000 };

/** Short at first, so that a move that the line swallowed soon goes again, and longer for a slow line. */
const TIMEOUT = { firstMs: 4000, longestMs: 20_000 };

function track(gameId: string, sending: Sending | undefined): void {
  outbox.value = { ...outbox.value, [gameId]: sending };
}

/** Takes a game's move out of the outbox. With a `refusal`, tells the player that it wasn't made. */
export function settle(gameId: string, refusal: string | null): void {
  const sending = outbox.value[gameId];
  if (!sending) return;
  sending.stop.abort();
  const memory = memoryOf(gameId, session.value?.player.id);
  // Another tab may have stored a later move.
  if (memory.read().unsent?.idempotencyKey === sending.idempotencyKey) {
    memory.write({ unsent: null });
  }
  track(gameId, undefined);
  if (refusal === null) return;
  const { move } = sending;
  const lost =
    move.type === "draw" ? m.savedDrawFailed() : m.savedPlayFailed({ cards: spoken(move.cards) });
  const text = `${lost} ${refusal}`;
  showNotice({ text, gamePath: gamePath(gameId) });
}

/** Each copy has the same key and `expectedVersion`, so the server makes the move once. */
async function deliver(gameId: string, unsent: Unsent, failures = 0): Promise<void> {
  const stop = new AbortController();
  const { signal } = stop;
  const { move, idempotencyKey } = unsent;
  track(gameId, { ...unsent, stop, stalled: failures > 0 || !reachable.value });
  try {
    const options = { idempotencyKey, signal, retries: 0, timeoutMs: doubled(TIMEOUT, failures) };
    const update = await api().makeMove(gameId, move, options);
    if (signal.aborted) return;
    settle(gameId, null);
    answers.value = { gameId, update };
  } catch (error) {
    if (signal.aborted) return;
    if (error instanceof MatchemError && (error.transient || isUnanswered(error))) {
      track(gameId, { ...unsent, stop, stalled: true });
      // While the server is out of reach, the comeback sends it.
      const again = (): unknown =>
        !signal.aborted && reachable.value && deliver(gameId, unsent, failures + 1);
      setTimeout(again, backoff(RETRY, failures, error.retryAfterMs));
      return;
    }
    settle(gameId, failedWith(error, "version_conflict") ? MOVED_ON : messageOf(error));
    answers.value = { gameId };
  }
}

/** Stores the move before sending it, so that it outlives the page. */
export function sendMove(gameId: string, move: LegalMove): void {
  const present = session.value;
  if (!present) return;
  const unsent = { move, idempotencyKey: newIdempotencyKey() };
  clearNotices();
  memoryOf(gameId, present.player.id).write({ unsent });
  void deliver(gameId, unsent);
}

function sendStoredMoves(): void {
  for (const sending of Object.values(outbox.value)) sending?.stop.abort();
  outbox.value = {};
  const present = session.value;
  if (!present) return;
  for (const gameId of rememberedGames(present.player.id)) {
    const { unsent } = memoryOf(gameId, present.player.id).read();
    if (unsent) void deliver(gameId, unsent);
  }
}

/** Sends every stored move, whichever screen is open: now, on each sign-in, and on each comeback. */
export function startOutbox(): void {
  onChange(ownClient, sendStoredMoves);
  onChange(comebacks, sendStoredMoves);
  sendStoredMoves();
}
