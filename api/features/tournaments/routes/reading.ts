import type { Operation } from "../../../platform/contract/operation.ts";
import { matchesTag } from "../../../platform/http/entity-tag.ts";
import { operation } from "../../../platform/http/operation.ts";
import { filteredPage, pageQuery, queryPage } from "../../../platform/http/paging.ts";
import { digest } from "../../../platform/ids.ts";
import { paramsOf } from "../../../platform/items/item-kind.ts";
import { blockedBy } from "../../blocks/blocks.ts";
import { ANYONE, withScope } from "../../players/auth.ts";
import { requireTournament, requireVisible } from "../access.ts";
import { presentOutlines, presentTournament } from "../present.ts";
import { listOf, memberships, OPEN_TO_ALL, outlines } from "../rows.ts";
import { tournamentQuery } from "../schemas/requests.ts";
import { tournamentPage, tournamentSchema } from "../schemas/responses.ts";

const MOST_SEARCHED = 300;

const responses = { 200: { description: "A page of tournaments.", body: tournamentPage } } as const;

const getTournament = operation(
  {
    id: "getTournament",
    method: "GET",
    path: "/v1/tournaments/{id}",
    summary: "Get a tournament",
    description:
      "Its terms, entrants, pairings and standings. It may trail a game's end by a moment. A public one needs no token.",
    access: ANYONE,
    query: tournamentQuery,
    responses: {
      200: { description: "The tournament.", body: tournamentSchema, headers: ["ETag"] },
      304: { description: "Nothing has changed since that tag.", headers: ["ETag"] },
    },
  },
  async (request) => {
    const { services, caller, param, query, header } = request;
    const tournament = await requireTournament(services, param("id"));
    requireVisible(tournament.state, caller?.account.id ?? null, query.inviteCode);
    const body = await presentTournament(request, tournament);
    // A rename or a block changes the answer with no write to the log, so the tag covers all of it.
    const headers = { ETag: `"${body.version}-${digest(JSON.stringify(body), 10)}"` };
    return matchesTag(header("if-none-match"), headers.ETag)
      ? { status: 304, headers }
      : { status: 200, body, headers };
  },
);

const listOpenTournaments = operation(
  {
    id: "listOpenTournaments",
    method: "GET",
    path: "/v1/tournaments",
    summary: "List the tournaments that anyone may enter",
    description:
      "Public ones that are waiting and have room, newest first. It may trail a write by a moment. Those of an organizer whom you have blocked are left out, so a page may be short of its `limit`.",
    access: ANYONE,
    query: pageQuery,
    responses,
  },
  async (request) => {
    const { services, caller, query } = request;
    const hidden = caller ? await blockedBy(services, caller.account.id) : new Set();
    const { items, nextCursor } = await filteredPage(
      services.table,
      OPEN_TO_ALL,
      query,
      MOST_SEARCHED,
      (row) => !hidden.has(outlines.read(row).organizer),
    );
    const body = { items: await presentOutlines(request, items.map(outlines.read)), nextCursor };
    return { status: 200, body };
  },
);

const listMyTournaments = operation(
  {
    id: "listMyTournaments",
    method: "GET",
    path: "/v1/me/tournaments",
    summary: "List your tournaments",
    description:
      "Those that you are in or organize: first those that aren't over, each part newest first. It may trail a write by a moment.",
    access: withScope("read"),
    query: pageQuery,
    responses,
  },
  async (request) => {
    const { services, caller, query } = request;
    const { items, nextCursor } = await queryPage(services.table, listOf(caller.account.id), query);
    const ids = items.map((item) => paramsOf(memberships, item).id);
    const rows = await services.table.getMany(
      ids.map((tournament) => outlines.key({ tournament })),
    );
    const found = rows.map(outlines.read).sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
    return { status: 200, body: { items: await presentOutlines(request, found), nextCursor } };
  },
);

export const readingOperations: readonly Operation[] = [
  getTournament,
  listOpenTournaments,
  listMyTournaments,
];
