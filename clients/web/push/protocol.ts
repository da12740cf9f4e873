// What a page and the service worker tell each other.

/** The signed-in player, which the worker needs since it can't read `localStorage`. */
export interface PushAccount {
  readonly playerId: string;
  readonly token: string;
  readonly webhookId: string;
}

/** The subscription that the worker made after the browser had replaced one. The next page adopts it. */
export interface Renewal {
  /** The webhook that pages know. */
  readonly replaces: string;
  readonly webhookId: string;
  readonly endpoint: string;
}

/** Tabs and the worker share one subscription, so they take this lock to change it. */
export const SUBSCRIPTION_LOCK = "matchem.push";

/** From a page: bring the notices and the badge up to date. */
export interface RefreshRequest {
  /** Null where push is off, which clears them. */
  readonly account: PushAccount | null;
  /** The game that the player is looking at. */
  readonly openGameId: string | null;
}

/** From the worker. A page answers on the message's port with its `openGameId`. */
export const WHICH_GAME = "which game";
