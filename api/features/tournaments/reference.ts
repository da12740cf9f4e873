import type { Reference } from "../../platform/contract/reference.ts";
import type { TournamentView } from "./present.ts";

export const reference: Reference = {
  async examples({ call, signUp }) {
    const { token } = await signUp("Ada");
    const [ben, cy, di] = [await signUp("Ben"), await signUp("Cy"), await signUp("Di")];
    const game = { rules: { handsToWin: 1 }, turnTimeoutSeconds: 86_400 };
    const { id } = await call<TournamentView>("createTournament", {
      token,
      body: { name: "Spring cup", format: "knockout", visibility: "public", game },
    });
    const ids = [id];
    for (const entrant of [ben, cy, di])
      await call("joinTournament", { token: entrant.token, ids, body: {} });
    await call("listOpenTournaments");
    await call("leaveTournament", { token: di.token, ids });
    await call("removeEntrant", { token, ids: [id, di.id] });
    await call("startTournament", { token, ids });
    await call("getTournament", { token: ben.token, ids });
    await call("listMyTournaments", { token: ben.token });
    await call("cancelTournament", { token, ids });
  },
};
