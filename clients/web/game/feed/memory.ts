import { type LegalMove, newIdempotencyKey } from "../../../sdk/index.ts";
import { keep, keysStartingWith, recall } from "../../browser/storage.ts";
import type { Shown } from "./shown.ts";

/** What this browser was shown and the entropy that it sent, as evidence for the fairness check. */
export interface Witness {
  readonly commitment?: string;
  readonly entropy?: string;
  /** How the player got the seat. Only one who joins sees the commitment before sending entropy. */
  readonly seatedBy?: "creating" | "joining" | "rematch" | "quick";
  readonly shown?: Shown;
}

export interface Unsent {
  readonly move: LegalMove;
  readonly idempotencyKey: string;
}

/** What this browser keeps of one player's game. */
export interface GameMemory extends Witness {
  /** The last version that was shown. */
  readonly seen?: number;
  /** The wait in which autoplay was offered, by the version of the play before it. */
  readonly autoplayOfferedAt?: number;
  readonly unsent?: Unsent | null;
  /** Stored before it is sent, so that a retry sends the same entropy. */
  readonly joinEntropy?: string;
  readonly rematchEntropy?: string;
}

export interface Memory {
  read(): GameMemory;
  write(change: GameMemory): void;
}

function keyOf(playerId: string, gameId = ""): string {
  return `game.${playerId}.${gameId}`;
}

export function rememberedGames(playerId: string): string[] {
  const start = keyOf(playerId);
  return keysStartingWith(start).map((key) => key.slice(start.length));
}

export function memoryOf(gameId: string, playerId = "watcher"): Memory {
  const key = keyOf(playerId, gameId);
  const read = (): GameMemory => recall<GameMemory>(key) ?? {};
  return { read, write: (change) => keep(key, { ...read(), ...change }) };
}

/** 128 random bits, in characters that the API takes. */
export const newEntropy: () => string = newIdempotencyKey;
