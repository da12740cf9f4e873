import { greedyMove } from "../../kit/games.ts";
import { meteredCloud, type Warmth } from "./cloud.ts";

/** As many as fill the lobby's first page, within a player's limit of public games. */
const LOBBY = { hosts: 5, gamesEach: 10 };

async function playGame(cloud, [creator, joiner], tokens, halfway) {
  const { id, inviteCode } = await cloud.request("create", creator, "POST", "/v1/games", {});
  await cloud.request("join", joiner, "POST", `/v1/games/${id}/join`, { inviteCode });
  for (let told = cloud.notifications.pop(); told.type === "turn.started"; ) {
    let { game } = told.data;
    const [token, { number }] = [tokens[told.data.playerId], game.turn];
    if (number === 20) await halfway(token, game);
    while (game.turn?.number === number)
      ({ game } = await cloud.request(
        "move",
        token,
        "POST",
        `/v1/games/${id}/moves`,
        greedyMove(game),
      ));
    told = cloud.notifications.pop();
  }
}

/**
 * Two players with a webhook each play whole games greedily, each moving from the notification
 * that they are sent. With `streams` each also has one open, and with `tabs`, what an open page asks
 * for is measured as well. With `matches`, autoplay makes the moves that it can.
 */
export async function playGames(
  games: number,
  warmth: Warmth,
  { tabs = false, streams = tabs, matches = false, receiverMs = 0 } = {},
) {
  const cloud = await meteredCloud(warmth, { receiverMs });
  try {
    const tokens = {};
    for (const name of ["Ada Lovelace", "Ben Franklin"]) {
      const { player, token } = await cloud.request("setup", null, "POST", "/v1/players", { name });
      const hook = { url: "https://bots.example.com/matchem" };
      await cloud.request("setup", token, "POST", "/v1/webhooks", hook);
      if (matches)
        await cloud.request("setup", token, "PATCH", "/v1/me", { autoplay: { matches } });
      tokens[player.id] = token;
    }
    const players = Object.values(tokens);
    const poll = (token, { id }) =>
      tabs && cloud.request("tab: game", token, "GET", `/v1/games/${id}`);
    for (let game = 0; game < games; game++) {
      // A stream lasts two hours at most, and the clock here runs on through the games.
      const closers = [];
      for (const token of streams ? players : [])
        closers.push(await cloud.openStream("tab: stream", token));
      await playGame(cloud, players, tokens, poll);
      for (const close of closers) await close();
    }
    const labelled = (label: string) => cloud.invocations.filter((made) => made.label === label);
    const played = {
      games,
      moves: labelled("move"),
      all: cloud.invocations.filter(({ label }) => !/^(setup|tab)/.test(label)),
      storedBytes: cloud.storedBytes(),
      streamsOpened: streams ? games * players.length : 0,
    };
    await cloud.sweep();
    if (tabs) {
      const [token] = players;
      await cloud.request("tab: list", token, "GET", "/v1/me/games?filter=turn");
      for (let count = 0; count < LOBBY.hosts; count++) {
        const host = await cloud.request("setup", null, "POST", "/v1/players", {
          name: "Grace Hopper",
        });
        for (let game = 0; game < LOBBY.gamesEach; game++)
          await cloud.request("setup", host.token, "POST", "/v1/games", { visibility: "public" });
      }
      await cloud.request("tab: lobby", token, "GET", "/v1/games");
    }
    return { ...played, labelled };
  } finally {
    await cloud.stop();
  }
}

export function total(invocations, figure): number {
  const read = typeof figure === "string" ? (made) => made[figure] : figure;
  return invocations.reduce((sum, made) => sum + read(made), 0);
}

export function average(invocations, figure): number {
  return total(invocations, figure) / invocations.length;
}
