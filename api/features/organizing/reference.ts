import type { Reference } from "../../platform/contract/reference.ts";
import type { GameView } from "../games/views/present.ts";

export const reference: Reference = {
  async examples({ call, signUp }) {
    const [{ token }, ben] = [await signUp("Ada"), await signUp("Ben")];
    const { id } = await call<GameView>("createGame", {
      token,
      body: { name: "Friday night", players: 3 },
    });
    await call("setSeat", { token, ids: [id, "1"], body: { invite: ben.id } });
    await call("createWatchLink", { token, ids: [id] });
    await call("deleteWatchLink", { token, ids: [id] });
    await call("cancelGame", { token: ben.token, ids: [id] });
    await call("cancelGame", { token, ids: [id] });

    const organized = { organize: true, invite: [ben.id], bots: ["easy"] };
    const ids = [(await call<GameView>("createGame", { token, body: organized })).id];
    await call("joinGame", { token: ben.token, ids });
    await call("giveExtraTime", { token, ids, body: { seconds: 86_400 } });
    await call("forfeitSeat", { token, ids, body: { seat: 0 } });
  },
};
