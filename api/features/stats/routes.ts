import * as z from "zod";
import type { Operation } from "../../platform/contract/operation.ts";
import { operation } from "../../platform/http/operation.ts";
import { pageOf, pageQuery, queryPage } from "../../platform/http/paging.ts";
import { countSchema, lazySchema, named, timeSchema } from "../../platform/http/schema.ts";
import { paramsOf } from "../../platform/items/item-kind.ts";
import { PROBLEMS, Problem } from "../../platform/problem.ts";
import { seatedPlayer } from "../games/schemas/responses.ts";
import { loadAccount } from "../players/account.ts";
import { ANYONE, withScope } from "../players/auth.ts";
import { identitySchema, presentIdentity } from "../players/responses.ts";
import { withPlayers } from "../players/roster.ts";
import { loadRating, presentRating, ratingSchema } from "../ratings/rating.ts";
import { statsSchema } from "./figures.ts";
import { loadStats, opponentList, scores } from "./items.ts";
import { countTitles } from "./titles.ts";

const scoreSchema = lazySchema(() =>
  z.object({
    played: countSchema(),
    won: countSchema().describe("Those of the games that you won."),
    lost: countSchema().describe("Those that they won."),
    lastPlayedAt: timeSchema(),
  }),
);

const profileSchema = named("Profile", () =>
  identitySchema().extend({
    stats: statsSchema(),
    titles: countSchema().describe("The tournaments that they have won."),
    rating: ratingSchema().nullable().describe("Null until a rated game has counted for them."),
    invitable: z.boolean().describe("False while the server lets nobody invite them."),
    yourScore: scoreSchema().nullable().describe("Null unless you have finished a game with them."),
  }),
);

const opponentSchema = named("Opponent", () =>
  z.object({
    player: seatedPlayer(),
    ...scoreSchema().shape,
  }),
);

const opponentPage = pageOf("OpponentPage", opponentSchema);

const getPlayer = operation(
  {
    id: "getPlayer",
    method: "GET",
    path: "/v1/players/{id}",
    summary: "Get a player's profile",
    description:
      "Its figures may trail a game's end by a moment. A deleted player is not found. There is no search by name.",
    access: ANYONE,
    responses: { 200: { description: "The profile.", body: profileSchema } },
  },
  async ({ services, caller, param }) => {
    const { table } = services;
    const account = await loadAccount(table, param("id"));
    if (!account)
      throw new Problem(
        PROBLEMS.not_found,
        "No player has this id. They may have deleted their account.",
      );
    const [stats, titles, rating, score] = await Promise.all([
      loadStats(table, account.id),
      countTitles(table, account.id),
      loadRating(table, account.id),
      caller && table.get(scores.key({ player: caller.account.id, opponent: account.id })),
    ]);
    return {
      status: 200,
      body: {
        ...presentIdentity(account),
        stats,
        titles,
        rating: rating && presentRating(rating),
        invitable: !account.bannedAt,
        yourScore: score && scores.read(score),
      },
    };
  },
);

const listOpponents = operation(
  {
    id: "listOpponents",
    method: "GET",
    path: "/v1/me/opponents",
    summary: "List the people whom you have played",
    description:
      "Under their present names, the most recent first. Deleted and banned players are left out, so a page may be short of its `limit`.",
    access: withScope("read"),
    query: pageQuery,
    responses: { 200: { description: "A page of opponents.", body: opponentPage } },
  },
  async ({ services, caller: { account }, query }) => {
    const { items, nextCursor } = await queryPage(services.table, opponentList(account.id), query);
    const found = await withPlayers(
      services.table,
      items,
      (item) => paramsOf(scores, item).opponent,
    );
    return {
      status: 200,
      body: {
        items: found.map(({ player, entry }) => ({ player, ...scores.read(entry) })),
        nextCursor,
      },
    };
  },
);

export const statsOperations: readonly Operation[] = [getPlayer, listOpponents];
