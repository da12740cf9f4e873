import type { Services } from "../../../platform/contract/services.ts";
import { itemKind } from "../../../platform/items/item-kind.ts";
import { replaceItem } from "../../../platform/items/modify.ts";
import { PROBLEMS, Problem } from "../../../platform/problem.ts";
import type { Item } from "../../../platform/table/table.ts";
import { MINUTE } from "../../../platform/time.ts";
import { gameLog } from "../log/game-log.ts";

export const MAX_WAITING_IN_PUBLIC = 20;

/** A slot is claimed just before its game is stored. If the game isn't there by now, it never will be. */
const CLAIM_LASTS = MINUTE;

interface Claim {
  readonly gameId: string;
  readonly at: number;
}

/**
 * Each public game takes one of its host's slots by a conditional put. Counting a list would not
 * do: lists trail, and requests that arrive together would all find room.
 */
export const lobbySlots = itemKind<Claim>()({
  name: "lobby-slot",
  pk: "player#{player}",
  sk: "lobby#{slot}",
  patterns: { slot: "\\d+" },
});

/** Nothing frees a slot. It is free once its game no longer waits. */
async function isFree(services: Services, item: Item): Promise<boolean> {
  const { gameId, at } = lobbySlots.read(item);
  const game = await gameLog(services).load(gameId);
  return game ? game.state.status !== "waiting" : at + CLAIM_LASTS < services.now();
}

export async function claimLobbySlot(
  services: Services,
  player: string,
  gameId: string,
): Promise<void> {
  const { table, settings, now } = services;
  if (!settings.rateLimits) return;
  const { pk, sk: from } = lobbySlots.key({ player, slot: "" });
  const stored = await table.query({ pk, from, to: `${from}~`, limit: MAX_WAITING_IN_PUBLIC });
  // A repeat of a request has the same game's id, and needs no second slot.
  const isOwn = (item: Item | null): boolean => !!item && lobbySlots.read(item).gameId === gameId;
  const slots = Array.from({ length: MAX_WAITING_IN_PUBLIC }, (_, slot) => {
    const key = lobbySlots.key({ player, slot: String(slot) });
    return { key, held: stored.find(({ sk }) => sk === key.sk) ?? null };
  });
  const rank = ({ held }: { held: Item | null }): number => (isOwn(held) ? 0 : held ? 2 : 1);
  for (const { key, held } of slots.sort((a, b) => rank(a) - rank(b))) {
    if (held && !isOwn(held) && !(await isFree(services, held))) continue;
    if (await replaceItem(services, held, lobbySlots.item(key, { gameId, at: now() }), false))
      return;
    if (isOwn(await table.get(key))) return;
  }
  throw new Problem(
    PROBLEMS.limit_reached,
    `You may have ${MAX_WAITING_IN_PUBLIC} public games waiting. Cancel one, or wait until one starts.`,
  );
}
