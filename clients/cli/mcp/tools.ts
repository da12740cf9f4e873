import { createRequire } from "node:module";
import { type CallToolResult, McpServer } from "@modelcontextprotocol/server";
import * as z from "zod";
import { BOT_LEVELS, RANGES } from "../../../engine/index.ts";
import { MARKS_EXPLAINED } from "./marking.ts";
import { RULES } from "./rules.ts";
import type { AgentSession } from "./session.ts";

/** Under the minute after which most clients give a call up. */
const WAIT_SECONDS = 45;

const READS = { readOnlyHint: true };
const ACTS = { readOnlyHint: false, destructiveHint: false };

const game = z.string().trim().describe("A game's id, or its link.");
const others = RANGES.players.max - 1;

/** A failure is a result too, so that the agent reads why. */
async function inWords(work: Promise<string> | string): Promise<CallToolResult> {
  const result = (text: string, isError: boolean): CallToolResult => ({
    content: [{ type: "text", text: text.includes("«") ? `${text}\n\n${MARKS_EXPLAINED}` : text }],
    isError,
  });
  try {
    return result(await work, false);
  } catch (error) {
    return result(error instanceof Error ? error.message : String(error), true);
  }
}

export function serverFor(session: AgentSession): McpServer {
  const { version } = createRequire(import.meta.url)("matchem/package.json");
  const server = new McpServer(
    { name: "matchem", version },
    {
      instructions: `Play the card game MATCH'EM as the signed-in player. Read get_rules, start or join a game, then make_move in your turn and wait_for_turn otherwise. ${MARKS_EXPLAINED}`,
    },
  );

  server.registerTool(
    "get_rules",
    { description: "How MATCH'EM is played.", annotations: READS },
    () => inWords(RULES),
  );

  server.registerTool(
    "list_my_games",
    {
      description: "Your open games, with whose turn it is, and your invitations.",
      annotations: READS,
    },
    () => inWords(session.myGames()),
  );

  server.registerTool(
    "get_game",
    {
      description:
        "A game in words: what has happened and been said since you last looked, the table, your cards and your legal moves.",
      inputSchema: z.strictObject({ game }),
      annotations: READS,
    },
    (given) => inWords(session.look(given.game)),
  );

  server.registerTool(
    "start_game",
    {
      description:
        "Starts a private game, by default against one bot. With friends, it gives the link that invites them.",
      inputSchema: z.strictObject({
        bots: z.array(z.enum(BOT_LEVELS)).max(others).optional().describe("A level for each bot."),
        friends: z.int().min(0).max(others).default(0).describe("Seats to keep for people."),
        hands: z
          .int()
          .min(RANGES.handsToWin.min)
          .max(RANGES.handsToWin.max)
          .optional()
          .describe("The chips that win. By default 3."),
      }),
      annotations: ACTS,
    },
    ({ friends, hands, bots = friends > 0 ? [] : ["normal" as const] }) =>
      inWords(
        session.start({ players: 1 + friends + bots.length, bots, rules: { handsToWin: hands } }),
      ),
  );

  server.registerTool(
    "join_game",
    {
      description:
        "Takes a seat by an invitation or a link. With no game, it seats you at a public table with whoever else wants to play.",
      inputSchema: z.strictObject({ game: game.optional() }),
      annotations: ACTS,
    },
    (given) => inWords(session.join(given.game)),
  );

  server.registerTool(
    "make_move",
    {
      description:
        "Makes one move, and shows the game after it. After a draw it is still your turn. A refusal lists your legal moves.",
      inputSchema: z.strictObject({
        game,
        move: z.string().max(200).describe('Cards, such as "4 6" or "wild", or "draw".'),
      }),
      annotations: ACTS,
    },
    (given) => inWords(session.move(given.game, given.move)),
  );

  server.registerTool(
    "wait_for_turn",
    {
      description:
        "Waits until it is your turn or the game is over, and shows it. With no game, it waits on all of yours.",
      inputSchema: z.strictObject({
        game: game.optional(),
        seconds: z.int().min(1).max(600).default(WAIT_SECONDS).describe("The longest to wait."),
      }),
      annotations: READS,
    },
    (given, { mcpReq }) => inWords(session.wait(given.game, given.seconds, mcpReq.signal)),
  );

  return server;
}
