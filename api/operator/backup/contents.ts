import { deliveries } from "../../features/notifications/delivery.ts";
import { accounts, isTombstone } from "../../features/players/account.ts";
import type { Entry } from "../source-items.ts";

/** What an export and an import say of a file. */
export interface Contents {
  games: number;
  players: number;
  deliveries: number;
}

export function countEntry(contents: Contents, { kind, item }: Entry): void {
  if (kind === accounts && !isTombstone(item)) contents.players++;
  if (kind === deliveries) contents.deliveries++;
}
