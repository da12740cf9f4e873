import type { Reference } from "../../platform/contract/reference.ts";
import type { GameView } from "../games/views/present.ts";

export const reference: Reference = {
  async examples({ call, signUp }) {
    const [ada, ben] = [await signUp("Ada"), await signUp("Ben")];
    const { id } = await call<GameView>("createGame", {
      token: ada.token,
      body: { invite: [ben.id] },
    });
    const bens = { token: ben.token, ids: [id] };
    await call("joinGame", bens);
    await call("postMessage", { token: ada.token, ids: [id], body: { text: "Good luck!" } });
    await call("listUnread", { token: ben.token });
    await call("listMessages", bens);
    await call("markMessagesRead", bens);
  },
};
