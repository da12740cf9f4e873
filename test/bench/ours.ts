import { jsonCaller, launch } from "./process.ts";

export async function signUpPair(call) {
  const signUp = async (name) => (await call("POST", "/v1/players", null, { name })).token;
  return [await signUp("Ada"), await signUp("Ben")];
}

/** A game that exists, to be played on from where it stands. */
export function resume(call, tokens, id, onAnswer = (_game) => {}) {
  const path = `/v1/games/${id}`;
  let game = null;
  async function fetchTurn() {
    game ??= await call("GET", path, tokens[0]);
    if (game.turn && game.turn.seat !== game.you.seat)
      game = await call("GET", path, tokens[game.turn.seat]);
  }
  return {
    id,
    async move(choose) {
      await fetchTurn();
      const move = choose(game.you);
      const sentAt = performance.now();
      ({ game } = await call("POST", `${path}/moves`, tokens[game.you.seat], move));
      const ms = performance.now() - sentAt;
      onAnswer(game);
      await fetchTurn();
      return { ms, over: !game.turn };
    },
    close() {},
  };
}

export async function openGame(call, tokens, rules = {}, onAnswer?) {
  const { id, inviteCode } = await call("POST", "/v1/games", tokens[0], { rules });
  await call("POST", `/v1/games/${id}/join`, tokens[1], { inviteCode });
  return resume(call, tokens, id, onAnswer);
}

/** `matchem serve` as it ships, with its log on. Only the rates are lifted. */
export async function startOurs(variables = {}, nodeFlags: string[] = []) {
  const server = await launch([...nodeFlags, "dist/cli.js", "serve"], "MATCHEM_DATA_DIR", {
    PORT: "0",
    HOST: "127.0.0.1",
    MATCHEM_TABLE: "",
    MATCHEM_RATE_LIMITS: "off",
    MATCHEM_WEBHOOK_ALLOW: "127.0.0.1",
    ...variables,
  });
  const call = jsonCaller(server.url);
  return { ...server, call, open: async (rules?) => openGame(call, await signUpPair(call), rules) };
}
