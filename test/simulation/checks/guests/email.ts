import assert from "node:assert/strict";
import { addressClaims } from "../../../../api/features/email/claims.ts";
import { accountIn, accountKey } from "../../../../api/features/players/account.ts";
import type { Client } from "../../client.ts";
import type { Club } from "../../club.ts";

export function checkOneOwner({ world }: Club, players: readonly Client[]): void {
  const accounts = players.map(({ id }) => accountIn(world.database.store.get(accountKey(id))));
  const owners = accounts.filter((account) => account?.emailDigest);
  assert(owners.length <= 1, "Two players have one email address.");
  if (players.length > 1) world.injector.count("addresses that two wanted");
}

/** Every copy has one message id, so that a mail reader shows one. */
export function checkTurnMailed({ world }: Club, address: string, gameId: string): void {
  const mails = world.edge.mails.filter(({ to, text }) => to === address && text.includes(gameId));
  const ids = new Set(mails.map(({ messageId }) => messageId)).size;
  assert(ids === 1, `A turn was mailed under ${ids} ids.`);
  world.injector.count("turns mailed");
}

export function checkAddressErased({ world }: Club, address: string): void {
  const { store } = world.database;
  // A release's data, in a seed with an upgrade, has a living player with another address.
  const isHeld = (item) =>
    item.sk === "claim" && accountIn(store.get(accountKey(addressClaims.read(item).playerId)));
  const left = store
    .all()
    .find(
      (item) =>
        (item.pk.startsWith("email#") && !isHeld(item)) || JSON.stringify(item).includes(address),
    );
  assert(!left, `A deleted player's address is left in ${left?.pk} ${left?.sk}.`);
  world.injector.count("addresses erased");
}
