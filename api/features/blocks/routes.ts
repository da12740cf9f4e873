import * as z from "zod";
import type { Operation } from "../../platform/contract/operation.ts";
import { emptyBody } from "../../platform/http/fields.ts";
import { operation } from "../../platform/http/operation.ts";
import { pageOf, pageQuery, slicePage } from "../../platform/http/paging.ts";
import { named, timeSchema } from "../../platform/http/schema.ts";
import { invalid, PROBLEMS, Problem } from "../../platform/problem.ts";
import { seatedPlayer } from "../games/schemas/responses.ts";
import { loadAccount } from "../players/account.ts";
import { withScope } from "../players/auth.ts";
import { loadRoster, playerAt } from "../players/roster.ts";
import { addBlock, loadBlocks, removeBlock } from "./blocks.ts";

const PATH = "/v1/me/blocks/{playerId}";

const blockPage = pageOf(
  "BlockPage",
  named("Block", () => z.object({ player: seatedPlayer(), createdAt: timeSchema() })),
);

const blockPlayer = operation(
  {
    id: "blockPlayer",
    method: "PUT",
    path: PATH,
    summary: "Block a player",
    description:
      "They can't invite you, or join a table that you sit at, organize or are invited to, and they are removed from your own waiting tables. Their talk and lobby games are hidden from you, and their open invitations are declined. Games that you share go on.",
    access: withScope("account"),
    body: emptyBody,
    responses: { 204: { description: "They are blocked." } },
    problems: [PROBLEMS.limit_reached],
  },
  async ({ services, caller: { account }, param }) => {
    const other = await loadAccount(services.table, param("playerId"));
    if (!other)
      throw new Problem(
        PROBLEMS.not_found,
        "No player has this id. They may have deleted their account.",
      );
    if (other.id === account.id)
      throw invalid({ pointer: "/playerId", detail: "You can't block yourself." });
    await addBlock(services, account.id, other.id);
    return { status: 204 };
  },
);

const unblockPlayer = operation(
  {
    id: "unblockPlayer",
    method: "DELETE",
    path: PATH,
    summary: "Unblock a player",
    description: "Their talk shows again. If they weren't blocked, nothing changes.",
    access: withScope("account"),
    responses: { 204: { description: "They are not blocked." } },
  },
  async ({ services, caller, param }) => {
    await removeBlock(services, caller.account.id, param("playerId"));
    return { status: 204 };
  },
);

const listBlocks = operation(
  {
    id: "listBlocks",
    method: "GET",
    path: "/v1/me/blocks",
    summary: "List the players whom you have blocked",
    description:
      "Oldest first. Deleted players are left out, so a page may be short of its `limit`.",
    access: withScope("account"),
    query: pageQuery,
    responses: { 200: { description: "A page of blocks.", body: blockPage } },
  },
  async ({ services, caller: { account }, query }) => {
    const page = slicePage(`${account.id} blocks`, await loadBlocks(services, account.id), query);
    const roster = await loadRoster(
      services.table,
      page.items.map(({ id }) => id),
    );
    const items = page.items
      .map(({ id, createdAt }) => ({ player: playerAt(roster, id, null), createdAt }))
      .filter(({ player }) => !player.deleted);
    return { status: 200, body: { items, nextCursor: page.nextCursor } };
  },
);

export const blockOperations: readonly Operation[] = [blockPlayer, unblockPlayer, listBlocks];
