import type { ExampleServer, Reference } from "../../platform/contract/reference.ts";
import type { GameView } from "../games/views/present.ts";

type Player = Awaited<ReturnType<ExampleServer["signUp"]>>;

/** A rated game that the loser resigns once both have moved. */
async function beat({ call }: ExampleServer, winner: Player, loser: Player): Promise<void> {
  const body = { rated: true, invite: [loser.id] };
  const { id } = await call<GameView>("createGame", { token: winner.token, body });
  const at = (seat = 0): { token: string; ids: string[] } => ({
    token: (seat === 0 ? winner : loser).token,
    ids: [id],
  });
  let { turn } = await call<GameView>("joinGame", at(1));
  while (turn && turn.number <= 2) {
    const { you } = await call<GameView>("getGame", at(turn.seat));
    const move = { ...at(turn.seat), body: you?.legalMoves[0] };
    ({ turn } = (await call<{ game: GameView }>("makeMove", move)).game);
  }
  await call("resignGame", at(1));
}

export const reference: Reference = {
  async examples(server) {
    const [ada, gil] = [await server.signUp("Ada"), await server.signUp("Gil")];
    for (const name of ["Ben", "Cy", "Di", "Ed", "Flo"]) {
      const opponent = await server.signUp(name);
      await beat(server, ada, opponent);
      await beat(server, opponent, gil);
    }
    await server.call("getLeaderboard");
  },
};
