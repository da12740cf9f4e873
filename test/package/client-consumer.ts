// Someone else's program, compiled as an ES module and as CommonJS where only matchem-client is installed.
import {
  type Game,
  type GameEvent,
  MatchemClient,
  MatchemError,
  verifyWebhook,
  WebhookVerificationError,
} from "matchem-client";
import { BOTS, type VerifyResult, verify } from "matchem-client/engine";

// A type that failed to resolve would be `any`, and would let everything through.
type Known<Type> = 0 extends 1 & Type ? never : true;
export const typed: [Known<Game["you"]>, Known<VerifyResult>, Known<WebhookVerificationError>] = [
  true,
  true,
  true,
];

export const totalOf = (event: GameEvent): number | null =>
  event.type === "cardsPlayed" ? event.total : null;

function refusesUnsigned(): boolean {
  try {
    verifyWebhook(`whsec_${"A".repeat(32)}`, "{}", {});
    return false;
  } catch (error) {
    return error instanceof WebhookVerificationError;
  }
}

async function play(baseUrl: string): Promise<void> {
  const server = new MatchemClient({ baseUrl });
  const client = server.withToken((await server.createPlayer({ name: "Ada" })).token);
  const { id } = await client.createGame({ bots: ["easy"], rules: { handsToWin: 1 } });
  const opened = await new Promise<string>((resolve, reject) => {
    // The socket alone doesn't keep a process alive.
    const waiting = setTimeout(reject, 40_000);
    const subscription = client.subscribe(({ type }) => {
      clearTimeout(waiting);
      subscription.close();
      resolve(type);
    });
  });
  for await (const { game } of client.followGame(id)) {
    if (game.you?.legalMoves.length) await client.makeMove(id, BOTS.normal(game));
  }
  const refusal = await client.resignGame(id).catch((error: unknown) => error);
  console.log(
    JSON.stringify({
      opened,
      verdict: verify(await client.getRecord(id)),
      refusal: refusal instanceof MatchemError && refusal.code,
      refusesUnsigned: refusesUnsigned(),
    }),
  );
}

void play("SERVER");
