import * as z from "zod";
import type { Operation } from "../../platform/contract/operation.ts";
import { inQuery, oneOf } from "../../platform/http/fields.ts";
import { operation } from "../../platform/http/operation.ts";
import { pageQuery, queryPage } from "../../platform/http/paging.ts";
import { lazySchema } from "../../platform/http/schema.ts";
import { invalid } from "../../platform/problem.ts";
import { ANYONE, withScope } from "../players/auth.ts";
import { pageByDeadline } from "./by-deadline.ts";
import { pageOfInvitations } from "./invitations.ts";
import { pageOfLobby } from "./lobby.ts";
import { FILTERS, playerList, readRows, readTurns } from "./rows.ts";
import { gamePage } from "./summary.ts";

const myGamesQuery = lazySchema(() =>
  z.object({
    filter: inQuery(oneOf(FILTERS).default("active")).describe(
      "`active` is waiting or playing. `turn` lists the longest-waiting first, the others the newest.",
    ),
    order: inQuery(oneOf(["deadline", "known"]).optional()).describe(
      "`deadline`, with `filter=turn`: the nearest deadline first, and games with no clock last. `known`, with `filter=invited`: those of people whom you have played first, and each marked by `stranger`.",
    ),
    ...pageQuery().shape,
  }),
);

const ORDERS = {
  deadline: { filter: "turn", page: pageByDeadline },
  known: { filter: "invited", page: pageOfInvitations },
} as const;

const responses = { 200: { description: "A page of games.", body: gamePage } } as const;

const listOpenGames = operation(
  {
    id: "listOpenGames",
    method: "GET",
    path: "/v1/games",
    summary: "List the lobby",
    description:
      "Public games with an open seat, newest first. It may trail a write by a moment. Tables with a player whom you have blocked are left out, so a page may be short of its `limit`.",
    access: ANYONE,
    query: pageQuery,
    responses,
  },
  async ({ services, caller, query }) => {
    const page = await pageOfLobby(services, caller?.account.id ?? null, query);
    return { status: 200, body: { ...page, items: await readRows(services, page.items) } };
  },
);

const listMyGames = operation(
  {
    id: "listMyGames",
    method: "GET",
    path: "/v1/me/games",
    summary: "List your games",
    description: "It may trail a write by a moment.",
    access: withScope("read"),
    query: myGamesQuery,
    responses,
  },
  async ({ services, caller, query }) => {
    if (query.order) {
      const { filter, page } = ORDERS[query.order];
      if (query.filter !== filter)
        throw invalid({
          pointer: "/order",
          detail: `Give it with filter=${filter}, or leave it out.`,
        });
      return { status: 200, body: await page(services, caller.account.id, query) };
    }
    const page = await queryPage(
      services.table,
      playerList(caller.account.id, query.filter),
      query,
    );
    const read = query.filter === "turn" ? readTurns : readRows;
    return { status: 200, body: { ...page, items: await read(services, page.items) } };
  },
);

export const listOperations: readonly Operation[] = [listOpenGames, listMyGames];
