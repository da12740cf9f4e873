import { connectApp } from "../../kit/apps.ts";
import { seat } from "../../kit/games.ts";
import { addPasskey } from "../../kit/passkeys.ts";

/** A player with one of everything that a path can name. Nothing ever sends to the webhook. */
export async function playerFixture(api, name) {
  const player = await api.signUp(name);
  const token = await player.ok("POST", "/v1/me/tokens", { name: `${name}'s`, scopes: [] });
  const webhook = await player.ok("POST", "/v1/webhooks", { url: `https://example.com/${name}'s` });
  const delivery = await player.ok("POST", `/v1/webhooks/${webhook.id}/ping`);
  const { passkey } = await addPasskey(player);
  const app = await connectApp(player, { client_id: `${name}'s` });
  const playing = await seat([player], { bots: ["normal"] });
  const waiting = await seat([player], { players: 3 });
  const finished = await seat([player], { bots: ["easy"] });
  await player.ok("POST", `${finished.path}/resign`);
  // A profile's first read, by anyone, starts the count of the player's older games.
  await api.read(`/v1/players/${player.id}`);
  const cup = await player.ok("POST", "/v1/tournaments", { name: `${name}'s`, format: "knockout" });
  const games = [waiting, playing, finished];
  const views = await Promise.all(games.map((game) => game.view()));
  return {
    player,
    /** Ids, keyed by the path segment that precedes them. */
    ids: {
      grants: [(await app.read("/v1/me/tokens/current")).id],
      seats: ["1"],
      players: [player.id],
      blocks: [player.id],
      games: games.map(({ id }) => id),
      tournaments: [cup.id],
      entrants: [player.id],
      passkeys: [passkey.id],
      tokens: [token.id],
      webhooks: [webhook.id],
      deliveries: [delivery.id],
    },
    secrets: [`${name}'s`, player.token, token.token, webhook.secret, views[0].inviteCode].concat(
      cup.inviteCode,
      views.map(({ fairness }) => fairness.commitment),
    ),
  };
}

/** Only a proposed recovery key can confirm itself. */
export async function callerOf(operationId, player) {
  if (operationId !== "confirmRecoveryKey") return player;
  return player.as((await player.ok("POST", "/v1/me/recovery-key/proposal")).token);
}

export function fillPath(path, idOf) {
  return path.replace(/(\w+)\/\{\w+\}/g, (_, kind) => `${kind}/${idOf(kind)}`);
}
