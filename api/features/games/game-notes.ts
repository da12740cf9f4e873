import type { Services } from "../../platform/contract/services.ts";
import { itemKind, paramsOf } from "../../platform/items/item-kind.ts";
import { describeError } from "../../platform/logger.ts";
import { UnreadableItem } from "../../platform/table/table.ts";
import type { Game } from "./log/commit.ts";
import { gameLog } from "./log/game-log.ts";

/** Why a change of a player's may concern a game: it is still `open`, or it holds their `talk`. */
export type NoteReason = "open" | "talk";

/** Leads from a player to a game. Unlike a list, which is an index, it is read consistently. */
export const gameNotes = itemKind<null>()({
  name: "gameNote",
  pk: "games#{player}",
  sk: "{reason}#{game}",
  patterns: { reason: "open|talk" },
});

export const GAMES_A_PAGE = 25;

/**
 * Call this before reading the player. A change is written before its job reads the notes, so either
 * that job finds the note or the caller finds the change.
 */
export async function noteGame(
  { table }: Services,
  player: string,
  reason: NoteReason,
  game: string,
): Promise<void> {
  await table.put(gameNotes.item(gameNotes.key({ player, reason, game }), null), {
    durable: false,
  });
}

export async function forgetGame(
  { table }: Services,
  player: string,
  reason: NoteReason,
  game: string,
): Promise<void> {
  await table.delete(gameNotes.key({ player, reason, game }), { durable: false });
}

export interface NotesPage {
  readonly player: string;
  /** Also the games that only hold their talk. */
  readonly withTalk?: boolean;
  /** What the page before answered. */
  readonly cursor?: string | undefined;
}

/** Visits a page of a player's games, and answers the cursor of the next page, if there is one. */
export async function visitNotedGames(
  services: Services,
  { player, withTalk = false, cursor }: NotesPage,
  visit: (game: Game) => Promise<unknown>,
): Promise<string | undefined> {
  const { pk, sk: lastOpen } = gameNotes.key({ player, reason: "open", game: "~" });
  const to = withTalk ? undefined : lastOpen;
  const notes = await services.table.query({ pk, from: cursor, to, limit: GAMES_A_PAGE + 1 });
  for (const note of notes.slice(0, GAMES_A_PAGE)) {
    services.stopping?.throwIfAborted();
    const gameId = paramsOf(gameNotes, note).game;
    try {
      const game = await gameLog(services).load(gameId);
      if (game) await visit(game);
    } catch (error) {
      // One damaged game must not keep a change from the others.
      if (!(error instanceof UnreadableItem)) throw error;
      services.log({ kind: "job", name: gameNotes.name, gameId, error: describeError(error) });
    }
  }
  return notes[GAMES_A_PAGE]?.sk;
}
