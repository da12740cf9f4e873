import * as z from "zod";
import type { Services } from "../../platform/contract/services.ts";
import { operation } from "../../platform/http/operation.ts";
import { pageOf, pageQuery, queryPage } from "../../platform/http/paging.ts";
import { named } from "../../platform/http/schema.ts";
import { paramsOf } from "../../platform/items/item-kind.ts";
import { seatedPlayer } from "../games/schemas/responses.ts";
import { ANYONE } from "../players/auth.ts";
import { withPlayers } from "../players/roster.ts";
import { LEADERBOARD, presentRating, ratingSchema, storedRatings } from "./rating.ts";

const standingSchema = named("Standing", () =>
  z.object({ player: seatedPlayer(), rating: ratingSchema() }),
);
const leaderboardPage = pageOf("LeaderboardPage", standingSchema);

export const getLeaderboard = operation(
  {
    id: "getLeaderboard",
    method: "GET",
    path: "/v1/leaderboard",
    summary: "Get the leaderboard",
    description:
      "Best first, of those who have played rated games against five different opponents, each of whom has also played one without them. A page may be short of its `limit`.",
    access: ANYONE,
    query: pageQuery,
    responses: { 200: { description: "A page of players.", body: leaderboardPage } },
  },
  async ({ services: { table }, query }) => {
    const { items, nextCursor } = await queryPage(table, LEADERBOARD, query);
    const standings = await withPlayers(table, items, (item) => paramsOf(storedRatings, item).id);
    const body = standings.map(({ player, entry }) => ({
      player,
      rating: presentRating(storedRatings.read(entry)),
    }));
    return { status: 200, body: { items: body, nextCursor } };
  },
);

export async function leaveLeaderboard({ table }: Services, id: string): Promise<void> {
  await table.update(storedRatings.key({ id }), { listPk: null, listSk: null });
}
