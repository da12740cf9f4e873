import type { Reference } from "../../platform/contract/reference.ts";
import { playOut, SMALL_GAME } from "../games/reference.ts";
import type { GameView } from "../games/views/present.ts";

export const reference: Reference = {
  async examples(server) {
    const { call, signUp } = server;
    const [ada, ben] = [await signUp("Ada"), await signUp("Ben")];
    const { id } = await call<GameView>("createGame", {
      token: ada.token,
      body: { ...SMALL_GAME, invite: [ben.id] },
    });
    const [adas, bens] = [
      { token: ada.token, ids: [id] },
      { token: ben.token, ids: [id] },
    ];
    await call("joinGame", bens);
    await playOut(server, adas, bens);
    await call("getPlayer", { ids: [ada.id] });
    await call("listOpponents", { token: ada.token });
  },
};
