import * as z from "zod";
import type { ExampleServer, Reference } from "../../platform/contract/reference.ts";
import { idSchema, named, timeSchema } from "../../platform/http/schema.ts";
import { DAY } from "../../platform/time.ts";
import { playOut, SMALL_GAME } from "../games/reference.ts";
import { eventSchema } from "../games/schemas/events.ts";
import { gameSchema, statusSchema } from "../games/schemas/responses.ts";
import type { GameView } from "../games/views/present.ts";
import { talkMessageSchema } from "../talk/message-schema.ts";
import type { AskableEvent } from "./webhook.ts";
import { TOURNAMENT_EVENTS, WEBHOOK_EVENTS } from "./webhook.ts";

const TO_ORGANIZER = " An organizer gets it too, with a watcher's view.";
const FOR_PLAYERS_ONLY = [
  "turn.reminder",
  "game.invited",
  "grant.revoked",
  "ping",
  ...TOURNAMENT_EVENTS,
];

/** What each notification tells, as a summary and a description. */
const NOTIFICATIONS: Readonly<Record<AskableEvent | "ping", readonly [string, string]>> = {
  "turn.started": [
    "It is your turn",
    "Once a turn, when it first waits on you. Answer by posting one of `data.game.you.legalMoves`.",
  ],
  "turn.reminder": ["Your time is running out", "When three quarters of your turn's time is gone."],
  "game.invited": [
    "You are invited",
    "A seat is reserved for you, in a new game or a rematch, or offered to you in a running game.",
  ],
  "game.finished": ["A game is over", "To every seated player."],
  "game.started": ["A game has started", "To every seated player, where `events` asks for it."],
  "hand.finished": [
    "A hand is over",
    "To every seated player, where `events` asks for it. It shows the game before the next deal.",
  ],
  "invitation.declined": [
    "An invitation is declined",
    "To those seated, where `events` asks for it. For a rematch too.",
  ],
  "game.cancelled": [
    "A game is cancelled",
    "To those seated, but for whoever cancelled it, where `events` asks for it.",
  ],
  "turn.timedOut": ["Your time ran out", "To the player who ran out, where `events` asks for it."],
  "player.resigned": [
    "A player has resigned",
    "To the others who are seated, and after a forfeit to its player too, where `events` asks for it.",
  ],
  "seat.changed": [
    "A seat has changed hands",
    "To those seated and whoever left, where `events` asks for it.",
  ],
  "message.posted": [
    "Someone has said something",
    "To the others at the table, where `events` asks for it.",
  ],
  "tournament.started": [
    "A tournament has started",
    "To its entrants and its organizer, where `events` asks for it.",
  ],
  "tournament.finished": [
    "A tournament is over",
    "To its entrants and its organizer, where `events` asks for it.",
  ],
  "tournament.cancelled": [
    "A tournament is cancelled",
    "To its entrants and its organizer, but for whoever cancelled it, where `events` asks for it.",
  ],
  "grant.revoked": [
    "An app is disconnected",
    "To an app's webhook, once, as its grant ends, where `events` asks for it. It has no game.",
  ],
  ping: ["A test", "Sent when you ask for it. It has no game."],
};

const metadata = (): z.ZodType =>
  z.record(z.string(), z.string()).optional().describe("The webhook's own, where it has any.");

const gamePayload = named("GamePayload", () =>
  z.object({
    type: z.enum(WEBHOOK_EVENTS),
    timestamp: timeSchema().describe("When it happened."),
    data: z.object({
      playerId: idSchema(),
      metadata: metadata(),
      game: gameSchema(),
      events: z
        .array(eventSchema())
        .describe("The events that gave rise to it, as you may see them."),
      message: talkMessageSchema().optional().describe("With `message.posted`."),
      eventsTruncated: z
        .literal(true)
        .optional()
        .describe("The oldest `events` were left out, to keep the body under 20 KB."),
      sample: z
        .literal(true)
        .optional()
        .describe("A test that you asked for. Its game is made up."),
      truncated: z
        .literal(true)
        .optional()
        .describe("`legalMoves` was cut short, to keep the body under 20 KB."),
    }),
  }),
);

const pingPayload = named("PingPayload", () =>
  z.object({
    type: z.literal("ping"),
    timestamp: timeSchema(),
    data: z.object({ playerId: idSchema(), metadata: metadata() }),
  }),
);

const grantPayload = named("GrantPayload", () =>
  z.object({
    type: z.literal("grant.revoked"),
    timestamp: timeSchema().describe("When the grant ended."),
    data: z.object({
      playerId: idSchema(),
      grantId: idSchema().describe(
        "The webhook's `tokenId`. The player may have given a new grant since.",
      ),
      metadata: metadata(),
      sample: z.literal(true).optional().describe("A test that you asked for."),
    }),
  }),
);

const tournamentPayload = named("TournamentPayload", () =>
  z.object({
    type: z.enum(TOURNAMENT_EVENTS),
    timestamp: timeSchema().describe("When it happened."),
    data: z.object({
      playerId: idSchema(),
      metadata: metadata(),
      tournament: z
        .object({
          id: idSchema(),
          name: z.string(),
          url: z.string(),
          status: statusSchema(),
          winner: z.string().nullable().describe("A player's id."),
          winnerName: z.string().nullable(),
        })
        .describe("As it was then. Get the tournament for its pairings and standings."),
      sample: z.literal(true).optional().describe("A test that you asked for."),
    }),
  }),
);

const payload = named("WebhookPayload", () =>
  z.discriminatedUnion("type", [gamePayload(), pingPayload(), grantPayload(), tournamentPayload()]),
);

async function examples(server: ExampleServer): Promise<void> {
  const { call, signUp, pass } = server;
  const [ada, ben] = [await signUp("Ada"), await signUp("Ben")];
  const { token } = ada;
  const body = { url: "https://example.com/matchem", events: WEBHOOK_EVENTS };
  const hook = { token, ids: [(await call<{ id: string }>("createWebhook", { token, body })).id] };
  await call("listWebhooks", { token });
  await call("getWebhook", hook);
  await call("updateWebhook", { ...hook, body: { status: "active" } });
  const ping = await call<{ id: string }>("pingWebhook", hook);
  await call("listDeliveries", hook);
  await call("getDelivery", { token, ids: [...hook.ids, ping.id] });
  await call("retryDelivery", { token, ids: [...hook.ids, ping.id] });
  await call("recoverWebhook", { ...hook, body: { since: "2026-12-01T18:00:00Z" } });
  await call("createWebhook", { token, body: { url: "http://localhost:9000/" } });

  const invitation = { ...SMALL_GAME, invite: [ada.id] };
  const { id } = await call<GameView>("createGame", { token: ben.token, body: invitation });
  await call("joinGame", { token, ids: [id] });
  // Two turns run out, so that one of them is Ada's.
  await pass(14 * DAY);
  await playOut(server, { token: ben.token, ids: [id] }, { token, ids: [id] });

  for (const event of [
    "invitation.declined",
    "game.cancelled",
    "player.resigned",
    "seat.changed",
    "message.posted",
    "grant.revoked",
    ...TOURNAMENT_EVENTS,
  ]) {
    await call("pingWebhook", { ...hook, body: { event } });
  }
  await pass(0);

  await call("rotateWebhookSecret", hook);
  await call("deleteWebhook", hook);
}

export const reference: Reference = {
  examples,
  webhooks: Object.fromEntries(
    Object.entries(NOTIFICATIONS).map(([type, [summary, description]]) => [
      type,
      {
        summary,
        description: description + (FOR_PLAYERS_ONLY.includes(type) ? "" : TO_ORGANIZER),
        body: payload,
      },
    ]),
  ),
};
