import { meteredCloud, type Warmth } from "./cloud.ts";

/** Groups of four into a knockout, on the Lambda host's code. The worse seed resigns each game. */
export async function playTournament(entrants: number, warmth: Warmth) {
  const { request, invocations, stop } = await meteredCloud(warmth);
  try {
    const signUp = (name) => request("setup", null, "POST", "/v1/players", { name });
    const { token } = await signUp("Olive");
    const terms = { name: "Cup", format: "groups", visibility: "public" };
    const path = `/v1/tournaments/${(await request("setup", token, "POST", "/v1/tournaments", terms)).id}`;
    const tokens = new Map();
    for (let seed = 1; seed <= entrants; seed++) {
      const entrant = await signUp(`P${seed}`);
      tokens.set(entrant.player.id, entrant.token);
      await request("setup", entrant.token, "POST", `${path}/join`, {});
    }
    await request("start", token, "POST", `${path}/start`, {});
    const started = invocations.length;
    const seeds = [...tokens.keys()];
    for (;;) {
      const tournament = await request("read", token, "GET", path);
      const open = tournament.pairings.filter(({ gameId, winner }) => gameId && !winner);
      for (const { gameId, players } of open) {
        const loser = seeds.findLast((id) => players.includes(id));
        await request("resign", tokens.get(loser), "POST", `/v1/games/${gameId}/resign`, {});
      }
      if (open.length > 0) continue;
      const played = invocations.slice(started);
      return {
        tournament,
        start: invocations.find(({ label }) => label === "start"),
        reads: played.filter(({ label }) => label === "read"),
        /** Each resignation, and all that follows from it: its projections, the count, and the next game. */
        results: played.filter(({ label }) => label !== "read"),
      };
    }
  } finally {
    await stop();
  }
}
