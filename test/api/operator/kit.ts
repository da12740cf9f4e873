import { exportData, importData } from "../../../api/operator/index.ts";
import { DAY, HOUR } from "../../../api/platform/time.ts";
import { keyed } from "../../kit/client.ts";
import { ONE_HAND, seat, signUpPlayers } from "../../kit/games.ts";
import { startReceiver } from "../../kit/receiver.ts";

export const quietly = () => {};

export async function exportOf({ services }) {
  let text = "";
  const append = async (piece) => {
    text += piece;
  };
  return { ...(await exportData(services, append, quietly)), text };
}

export function importInto({ services }, whole: string, options = {}) {
  async function* text() {
    yield whole;
  }
  return importData(services, { text, ...options }, quietly);
}

export const afterMoves = (count) => {
  let moves = 0;
  return () => moves++ >= count;
};

/** Games in every state, tokens, webhooks, and jobs of every lasting kind still to run. */
export async function populate(world) {
  const receiver = await startReceiver();
  const [ada, ben, cy, di] = await signUpPlayers(world.api, 4);
  await ada.patch("/v1/me", { name: "Ada Ñ 愛" });
  const reader = await ada.withScopes(["read"], { expiresInSeconds: (400 * DAY) / 1000 });
  const webhook = await ben.ok("POST", "/v1/webhooks", { url: receiver.url });
  await cy.ok("POST", "/v1/webhooks", { url: receiver.url, format: "ntfy", delaySeconds: 900 });
  const short = { rules: { handsToWin: 1, handTurnLimit: 10 } };
  const create = async (player, settings) => (await player.ok("POST", "/v1/games", settings)).id;

  const finished = await seat([ada, ben], short);
  await finished.play();
  const resigned = await seat([ada, cy], { ...ONE_HAND, visibility: "public" });
  await cy.ok("POST", `${resigned.path}/resign`);
  const cancelled = await create(ada, {});
  await ada.ok("POST", `/v1/games/${cancelled}/leave`);
  const timedOut = await seat([ada, cy], { turnTimeoutSeconds: HOUR / 1000 });
  await world.pass(HOUR);

  const long = await seat([ada, cy], { bots: ["normal"], turnTimeoutSeconds: null });
  await long.play(afterMoves(18));
  await cy.ok("PUT", `${long.path}/autoplay`, { forced: true });
  await cy.ok("POST", `${long.path}/join`, {}, keyed("joined again"));
  const lobby = await create(cy, { visibility: "public", players: 3 });
  const invited = await create(ada, { invite: [cy.id] });
  const abandoned = await seat([di, ada]);
  await world.settle();
  await di.delete("/v1/me");

  const waitsOnBen = await seat([ada, ben], short);
  await world.settle();
  receiver.answerWith(500);
  await waitsOnBen.move();
  await waitsOnBen.play(({ turn }) => turn.seat === 1);
  await ben.ok("POST", `/v1/webhooks/${webhook.id}/ping`);
  await world.settle();
  receiver.answerWith(204);

  const testGames = { finished, resigned, timedOut, long, abandoned, waitsOnBen };
  const ids = Object.entries(testGames).map(([name, { id }]) => [name, id]);
  const games = { cancelled, lobby, invited, ...Object.fromEntries(ids) };
  const tokens = { ada: ada.token, ben: ben.token, cy: cy.token, reader: reader.token };
  return { games, tokens, webhook, receiver };
}

/** All that the players can read, by player and path. */
export async function viewsOf(api, { games, tokens }) {
  const views = { "anyone /v1/games": await api.read("/v1/games") };
  for (const name of ["ada", "ben", "cy"]) {
    const player = api.as(tokens[name]);
    const webhooks = await player.all("/v1/webhooks");
    const paths = [
      ...["/v1/me", "/v1/me/tokens", "/v1/webhooks"],
      ...["turn", "active", "invited", "finished"].map((list) => `/v1/me/games?filter=${list}`),
      ...webhooks.map(({ id }) => `/v1/webhooks/${id}/deliveries`),
      ...Object.values(games).map((id) => `/v1/games/${id}`),
      `/v1/games/${games.long}/events`,
      `/v1/games/${games.long}?version=20`,
      `/v1/games/${games.finished}/record`,
    ];
    for (const path of paths) {
      const { status, body } = await player.get(path);
      views[`${name} ${path}`] = status === 200 ? body : status;
    }
  }
  return views;
}
