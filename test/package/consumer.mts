// Someone else's program: compiled and run in a folder where the package is installed.
import { App, Stack } from "aws-cdk-lib";
import { Hono } from "hono";
import { handle } from "hono/aws-lambda";
import { type Game, type GameEvent, MatchemClient, MatchemError } from "matchem/client";
import { BOTS, type VerifyResult, verify } from "matchem/engine";
import { Matchem } from "matchem/infra";
import { createApp } from "matchem/lambda";
import { createMatchem, type MatchemOptions } from "matchem/server";

// A type that failed to resolve would be `any`, and would let everything through.
type Known<Type> = 0 extends 1 & Type ? never : true;
export const typed: [Known<Game["you"]>, Known<VerifyResult>, Known<Matchem["table"]>] = [
  true,
  true,
  true,
];

export const embedded: [Known<MatchemOptions["log"]>, Known<ReturnType<typeof createApp>>] = [
  true,
  true,
];
export const handlerOf = (): unknown => handle(new Hono().route("/", createApp()));

// Unions narrow by their `type`, and enums hold only their values.
export const totalOf = (event: GameEvent): number | null =>
  event.type === "cardsPlayed" ? event.total : null;
export const statusOf = (game: Game): "waiting" | "playing" | "finished" | "cancelled" =>
  game.status;

const server = new MatchemClient({ baseUrl: process.argv[2] ?? "" });
const client = server.withToken((await server.createPlayer({ name: "Ada" })).token);
let game: Game = await client.createGame({ bots: ["easy"] });
while (game.turn) ({ game } = await client.makeMove(game.id, BOTS.normal(game)));
const refusal = await client.resignGame(game.id).catch((error: unknown) => error);

const matchem = await createMatchem({ dataDir: "embedded", log: false });
const club = new Hono().route("/cards", matchem.app);
const mounted = await Promise.all(
  ["/cards/", "/cards/v1/health"].map(async (path) => (await club.request(path)).status),
);
await matchem.close();

const app = new App({ outdir: "cdk.out" });
new Matchem(new Stack(app, "Mine"), "Cards");
const { Resources } = app.synth().getStackByName("Mine").template;

console.log(
  JSON.stringify({
    verdict: verify(await client.getRecord(game.id)),
    mounted,
    sharesHono: matchem.app instanceof Hono,
    refusal: refusal instanceof MatchemError && refusal.code,
    resources: Object.values<{ Type: string }>(Resources).map(({ Type }) => Type),
  }),
);
