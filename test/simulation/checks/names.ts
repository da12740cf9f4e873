import assert from "node:assert/strict";
import { isOver } from "../../../api/features/games/log/commit.ts";
import { detailsOf } from "../../../api/features/games/log/details.ts";
import { gameLog } from "../../../api/features/games/log/game-log.ts";
import { presentGame, rosterFor } from "../../../api/features/games/views/present.ts";
import { accounts, loadAccount } from "../../../api/features/players/account.ts";
import { renamedAt } from "../../../api/features/players/names.ts";
import type { Services } from "../../../api/platform/contract/services.ts";
import { TTL_ATTRIBUTE } from "../../../api/platform/table/definition.ts";
import type { Item } from "../../../api/platform/table/table.ts";
import { HOUR, inSeconds } from "../../../api/platform/time.ts";
import type { Client } from "../client.ts";
import type { Club } from "../club.ts";
import type { LoggedGame } from "./logs.ts";

/** Every unfinished game shows a renamed player as their account does, and has told its clients so. */
export async function checkRenames(club: Club, services: Services, games: readonly LoggedGame[]) {
  const { injector } = club.world;
  for (const { id, names, ban } of club.everyone) {
    const account = names.length > 1 && (await loadAccount(services.table, id));
    if (!account) continue;
    assert(account.name === names.at(-1) || ban, `The rename to ${names.at(-1)} was lost.`);
    injector.count("renames", names.length - 1);
    for (const { id: gameId } of games.filter(({ state }) => !isOver(state))) {
      const game = await gameLog(services).load(gameId);
      const { seats, organizer } = presentGame(
        services,
        game,
        null,
        await rosterFor(services, { game }),
      );
      const shown = [...seats.map(({ player }) => player), organizer].find((it) => it?.id === id);
      if (!shown) continue;
      assert(shown.name === account.name, `A rename has not reached ${gameId}: ${shown.name}.`);
      if (renamedAt(account) < game.state.createdAt) continue;
      const announced = detailsOf(game).namesAnnounced?.[id];
      assert(
        announced === renamedAt(account),
        `A rename has not reached the clients of ${gameId}.`,
      );
      injector.count("renames that reached a game");
    }
  }
}

/** All that must be gone of a player: their names and talk once deleted, or the names that the host replaced. */
function erasedTexts({ names, namesErased, deletedAt, intents }: Client): string[] {
  if (!deletedAt) return names.slice(0, namesErased);
  const said = intents.filter(({ path }) => path.endsWith("/messages"));
  return [...names, ...said.map(({ body }) => body.text)];
}

function holds(item: Item, text: string): boolean {
  // The release's names are short enough to occur in an id.
  const sought = text.includes(" ") ? text : `"${text}"`;
  return Object.values(item).some((value) => typeof value === "string" && value.includes(sought));
}

/** Frames for a server that died expire within minutes, and may not have vanished yet. */
function lastingItems({ world: { injector, database } }: Club): Item[] {
  const soon = inSeconds(injector.clock.now + HOUR);
  return database.store.all().filter((item) => !(item[TTL_ATTRIBUTE] < soon));
}

export function checkNamesStoredOnce(club: Club): void {
  const others = lastingItems(club).filter((item) => !accounts.match(item));
  for (const name of club.everyone.flatMap(({ names }) => names)) {
    const copy = others.find((item) => holds(item, name));
    assert(!copy, `The name ${name} is stored outside their account, in ${copy?.pk} ${copy?.sk}.`);
  }
}

/** What was erased is in no item of the table. */
export function checkErasure(club: Club): void {
  const { injector } = club.world;

  for (const player of club.everyone) {
    for (const text of erasedTexts(player)) {
      const left = lastingItems(club).find((item) => holds(item, text));
      assert(!left, `"${text}" was not erased from ${left?.pk} ${left?.sk}.`);
      injector.count(player.names.includes(text) ? "names erased" : "lines of talk erased");
    }
    if (player.namesErased > 0) injector.count("renames by the host");
  }
}
