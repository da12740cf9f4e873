import * as z from "zod";
import type { Operation } from "../../platform/contract/operation.ts";
import { optional, paragraph } from "../../platform/http/fields.ts";
import { repeatHeaders } from "../../platform/http/idempotency-key.ts";
import { operation } from "../../platform/http/operation.ts";
import { mapPage, pageOf, pageQuery, queryPage } from "../../platform/http/paging.ts";
import { idSchema, named } from "../../platform/http/schema.ts";
import { paramsOf } from "../../platform/items/item-kind.ts";
import { PROBLEMS } from "../../platform/problem.ts";
import { blockedBy } from "../blocks/blocks.ts";
import { GAME_PROBLEMS } from "../games/problems.ts";
import { gameOperation } from "../games/routes/game-operation.ts";
import { withScope } from "../players/auth.ts";
import { loadRoster, rosterOf } from "../players/roster.ts";
import { talkMessageSchema } from "./message-schema.ts";
import {
  addMessage,
  pageOfTalk,
  presentMessage,
  requireAtTable,
  speakerOf,
  talkOf,
} from "./messages.ts";
import { markRead, unreadList, unreadMarks } from "./unread.ts";

const PATH = "/v1/games/{id}/messages";

const newMessage = named("NewMessage", () => z.strictObject({ text: paragraph("message", 280) }));
const messagePage = pageOf("MessagePage", talkMessageSchema);

const readRequest = named("MessagesRead", () =>
  z.strictObject({
    upTo: optional(z.string().regex(/^\d{8}$/, { error: "Give a message's id." })).describe(
      "The id of the newest message that you have read. By default the game's newest.",
    ),
  }),
);

const unreadPage = pageOf(
  "UnreadPage",
  named("Unread", () => z.object({ gameId: idSchema() })),
);

const postMessage = gameOperation(
  {
    id: "postMessage",
    method: "POST",
    path: PATH,
    summary: "Say something",
    description:
      "To those seated and the organizer, before, during or after the game. It stays out of the record. A line break becomes a space. A repeat under an `Idempotency-Key` is found among the game's last 100 messages.",
    access: withScope("play"),
    idempotent: true,
    body: newMessage,
    responses: { 201: { description: "The message.", body: talkMessageSchema } },
    problems: [GAME_PROBLEMS.not_seated, PROBLEMS.not_allowed],
  },
  async ({ services, game, caller, body, idempotencyKey }) => {
    const posted = await addMessage(services, game, caller.account.id, body.text, idempotencyKey);
    return {
      status: 201,
      body: presentMessage(game, posted.item, rosterOf(caller.account)),
      headers: repeatHeaders(posted),
    };
  },
);

const listMessages = gameOperation(
  {
    id: "listMessages",
    method: "GET",
    path: PATH,
    summary: "Read the table talk",
    description:
      "Newest first, for those seated and the organizer. Players whom you have blocked are left out, so a page may be short of its `limit`.",
    access: withScope("read"),
    query: pageQuery,
    responses: { 200: { description: "A page of messages.", body: messagePage } },
    problems: [GAME_PROBLEMS.not_seated],
  },
  async ({ services, game, caller, query }) => {
    requireAtTable(game, caller.account.id);
    const hidden = await blockedBy(services, caller.account.id);
    const page = await pageOfTalk(services.table, game.id, query, hidden);
    const roster = await loadRoster(
      services.table,
      page.items.map(speakerOf),
      rosterOf(caller.account),
    );
    return { status: 200, body: mapPage(page, (item) => presentMessage(game, item, roster)) };
  },
);

const markMessagesRead = gameOperation(
  {
    id: "markMessagesRead",
    method: "PUT",
    path: `${PATH}/read`,
    summary: "Mark the table talk as read",
    description: "The game leaves `GET /v1/me/unread`, unless something was said after `upTo`.",
    access: withScope("play"),
    body: readRequest,
    responses: { 204: { description: "It is marked." } },
    problems: [GAME_PROBLEMS.not_seated],
  },
  async ({ services, game, caller: { account }, body }) => {
    requireAtTable(game, account.id);
    const [read] = await services.table.query({ ...talkOf(game.id), to: body.upTo, limit: 1 });
    if (read) await markRead(services, account.id, game.id, read.sk);
    return { status: 204 };
  },
);

const listUnread = operation(
  {
    id: "listUnread",
    method: "GET",
    path: "/v1/me/unread",
    summary: "List your games with unread talk",
    description:
      "The most recent talk first. A mark is kept for 90 days, and may trail a write by a moment.",
    access: withScope("read"),
    query: pageQuery,
    responses: { 200: { description: "A page of games' ids.", body: unreadPage } },
  },
  async ({ services, caller, query }) => {
    const page = await queryPage(services.table, unreadList(caller.account.id), query);
    return {
      status: 200,
      body: mapPage(page, (mark) => ({ gameId: paramsOf(unreadMarks, mark).game })),
    };
  },
);

export const talkOperations: readonly Operation[] = [
  postMessage,
  listMessages,
  markMessagesRead,
  listUnread,
];
