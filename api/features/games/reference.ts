import * as z from "zod";
import { isNumber } from "../../../engine/index.ts";
import type {
  ExampleRequest,
  ExampleServer,
  Reference,
} from "../../platform/contract/reference.ts";
import { CLOSED_BECAUSE } from "./former-access.ts";
import { legalMove } from "./schemas/responses.ts";
import type { GameView } from "./views/present.ts";

/** A small game, since its whole record is an example. */
export const SMALL_GAME = {
  rules: { handsToWin: 1, handSize: 4, deck: { 2: 3, 4: 3, 6: 3, wild: 3 } },
  entropy: "lucky-7",
} as const;

/** What a newcomer tries first. Against a bot the game starts at once, and waits for their move. */
async function firstMove({ call }: ExampleServer, token: string): Promise<void> {
  const { id } = await call<GameView>("createGame", { token, body: { bots: ["easy"] } });
  const { you } = await call<GameView>("getGame", { token, ids: [id] });
  await call("makeMove", { token, ids: [id], body: you?.legalMoves[0] });
}

async function examples(server: ExampleServer): Promise<void> {
  const { call, signUp } = server;
  const [ada, ben] = [await signUp("Ada"), await signUp("Ben")];
  const { token } = ada;
  await firstMove(server, token);
  const { id, inviteCode } = await call<GameView>("createGame", { token, body: SMALL_GAME });
  const [adas, bens] = [
    { token, ids: [id] },
    { token: ben.token, ids: [id] },
  ];
  await call("makeMove", { ...adas, body: { type: "draw" } });
  await call("joinGame", { ...bens, body: { inviteCode } });
  await call("leaveGame", adas);
  await call("getRecord", adas);
  await call("listEvents", { ...adas, query: "?after=3" });
  await playOut(server, adas, bens);
  await call("getRecord", adas);

  const rematch = await call<GameView>("rematchGame", bens);
  await call("rematchGame", adas);
  await call("setAutoplay", { token, ids: [rematch.id], body: { forced: false } });
  await call("resignGame", { token, ids: [rematch.id] });

  const open = await call<GameView>("createGame", { token, body: { visibility: "public" } });
  await call("resignGame", { token: ben.token, ids: [open.id] });
  await call("leaveGame", { token, ids: [open.id] });

  await call("getGame", { token, ids: ["unknown"] });
  await call("createGame", { token, body: "{players: 3}" });
  await call("createGame", { token, body: { players: 5 } });
  await call("createGame", { token, body: " ".repeat(20_000) });
  await call("createGame", { token, key: "first", body: {} });
  await call("createGame", { token, key: "first", body: { players: 3 } });
}

/** Plays a game for two to its end. Each turn first tries the moves that the rules refuse. */
export async function playOut(
  { call }: ExampleServer,
  first: ExampleRequest,
  second: ExampleRequest,
): Promise<void> {
  for (;;) {
    const { turn } = await call<GameView>("getGame", first);
    if (!turn) return;
    const [mover, other] = turn.seat === 0 ? [first, second] : [second, first];
    const game = await call<GameView>("getGame", mover);
    await call("makeMove", { ...other, body: { type: "draw" } });
    for (const body of refusedMoves(game)) await call("makeMove", { ...mover, body });
    await call("makeMove", { ...mover, body: game.you?.legalMoves.at(-1) });
  }
}

function refusedMoves({ you, turn, hand }: GameView): unknown[] {
  const { cards = [], legalMoves = [] } = you ?? {};
  const misfit = cards.filter(isNumber).find((card) => card !== hand?.total);
  const legal = legalMoves.find(({ type }) => type === "play");
  return [
    { type: "draw", expectedVersion: 1 },
    { type: "play", cards: [13] },
    legal && { ...legal, total: 99 },
    !legalMoves.some(({ type }) => type === "draw") && { type: "draw" },
    cards.length > 1 &&
      (turn?.phase === "open" || cards.includes("wild")) && { type: "play", cards },
    turn?.phase === "match" && misfit && { type: "play", cards: [misfit] },
  ].filter(Boolean);
}

export const reference: Reference = {
  examples,
  problemFields: () => ({
    currentVersion: z.int().optional().describe("With `version_conflict`."),
    invitation: z
      .enum(CLOSED_BECAUSE)
      .optional()
      .describe(
        "With a game's `not_found`: why your invitation or invite code no longer shows it.",
      ),
    legalMoves: z.array(legalMove()).optional().describe("With a move that the rules refuse."),
  }),
};
