import type { Services } from "../../platform/contract/services.ts";
import type { Page, PageQuery } from "../../platform/http/paging.ts";
import { slicePage } from "../../platform/http/paging.ts";
import { parseData } from "../../platform/items/item-kind.ts";
import type { Item } from "../../platform/table/table.ts";
import { opponentsOf } from "../stats/opponents.ts";
import { playerList, readRows } from "./rows.ts";
import type { Sketch } from "./stored-summary.ts";
import type { Summary } from "./summary.ts";

/** The index is in another order, so a request sorts, and these bound its work. */
const INVITATIONS_SORTED = 2000;
const RUNNING_GAMES_SEARCHED = 200;

/** The organizer, or the player whose own seat is offered, or the host. */
function inviterIn({ organizer, seats }: Sketch, playerId: string): string {
  const offered = seats.find(({ invited }) => invited === playerId);
  return (organizer ?? offered?.player ?? seats[0]?.player)?.id ?? "";
}

/** Everyone whom a player has played, or is playing now. */
async function acquaintancesOf(services: Services, playerId: string): Promise<Set<string>> {
  const [active, opponents] = await Promise.all([
    services.table.query({ ...playerList(playerId, "active"), limit: RUNNING_GAMES_SEARCHED }),
    opponentsOf(services, playerId),
  ]);
  const atTables = active
    .map(parseData<Sketch>)
    .flatMap(({ status, seats }) => (status === "playing" ? seats : []))
    .flatMap(({ player }) => player?.id ?? []);
  return new Set([...atTables, ...opponents]);
}

/** A player's newest invitations, as stored. */
async function invitationsTo(
  { table }: Services,
  playerId: string,
): Promise<(Sketch & { row: Item })[]> {
  const found = await table.query({
    ...playerList(playerId, "invited"),
    limit: INVITATIONS_SORTED,
  });
  return found.map((row) => ({ ...parseData<Sketch>(row), row }));
}

/** Those of people whom the player knows, then those of strangers, each newest first. */
export async function pageOfInvitations(
  services: Services,
  playerId: string,
  query: PageQuery,
): Promise<Page<Summary>> {
  const invitations = await invitationsTo(services, playerId);
  const known = invitations.length > 0 ? await acquaintancesOf(services, playerId) : new Set();
  const isStranger = (game: Sketch): boolean => !known.has(inviterIn(game, playerId));
  const { items, nextCursor } = slicePage(
    `${playerId} known first`,
    invitations,
    query,
    (game) =>
      `${Number(isStranger(game))}#${Number.MAX_SAFE_INTEGER - Date.parse(game.createdAt)}#${game.id}`,
  );
  const summaries = await readRows(
    services,
    items.map(({ row }) => row),
  );
  return { items: summaries.map((game) => ({ ...game, stranger: isStranger(game) })), nextCursor };
}
