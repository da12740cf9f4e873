// Lets people play from a chat. Each links their account once, is sent their turns, and moves by replying.
//   CHAT_URL        the chat's API, in Telegram's form: https://api.telegram.org/botTOKEN
//   WEBHOOK_SECRET  one for all players: echo whsec_$(openssl rand -base64 32)
//   BRIDGE_URL      where the server reaches PORT. On one machine: MATCHEM_WEBHOOK_ALLOW=127.0.0.1 npm start
import { once } from "node:events";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import {
  describeGame,
  MatchemClient,
  parseMove,
  startDeviceFlow,
  verifyWebhook,
} from "matchem/client";

const APP = "Chat bridge";
const { CHAT_URL, WEBHOOK_SECRET: secret, PORT = 9000, STORE = "bridge.json" } = process.env;
if (!CHAT_URL || !secret) throw new Error("Set CHAT_URL and WEBHOOK_SECRET.");
const server = new MatchemClient({ baseUrl: process.env.MATCHEM_URL ?? "http://127.0.0.1:8787" });

// By chat: the player's token, its grant, and the latest message about each game.
const users = existsSync(STORE) ? JSON.parse(readFileSync(STORE, "utf8")) : {};
function save() {
  writeFileSync(`${STORE}.new`, JSON.stringify(users), { mode: 0o600 });
  renameSync(`${STORE}.new`, STORE);
}

async function call(method, body) {
  const headers = { "Content-Type": "application/json" };
  const request = { method: "POST", headers, body: JSON.stringify(body) };
  const answer = await fetch(`${CHAT_URL}/${method}`, request);
  if (!answer.ok) throw new Error(`The chat answered ${answer.status}.`);
  return (await answer.json()).result;
}

// With no parse_mode it is plain text, so no player's name can become markup.
const say = (chat, text) => call("sendMessage", { chat_id: chat, text });

// One thing at a time for each chat, since a reply and a webhook may cross.
const queues = new Map();
function inOrder(chat, task) {
  queues.set(chat, (queues.get(chat) ?? Promise.resolve()).then(task, task));
  return queues.get(chat);
}

async function show(chat, { game, events }) {
  const { turns } = users[chat];
  // A webhook may come twice, late, or after the answer to a move that showed the same.
  if (turns[game.id]?.version >= game.version) return;
  const { message_id: message } = await say(chat, describeGame(game, events));
  const open = game.you?.legalMoves.length > 0;
  turns[game.id] = { id: game.id, version: game.version, open, message };
  save();
}

async function link(chat) {
  const flow = await startDeviceFlow(server, { clientId: APP, scopes: ["play", "webhooks"] });
  await say(chat, `Enter ${flow.userCode} at ${flow.verificationUri}`);
  const token = await flow.token();
  await inOrder(chat, () => connect(chat, token));
}

async function connect(chat, token) {
  const [client, old] = [server.withToken(token), users[chat]];
  const events = ["turn.started", "game.finished", "game.cancelled", "grant.revoked"];
  // The same address and secret replace this player's earlier webhook, so nothing comes twice.
  const { tokenId } = await client.createWebhook({ url, secret, events, metadata: { chat } });
  users[chat] = { token, grantId: tokenId, turns: {} };
  save();
  if (old) await server.revokeAccessToken({ client_id: APP, token: old.token });
  await say(chat, "Linked. Reply to a turn with your cards, such as 4 6, or with draw.");
  for await (const { id } of client.myGames({ filter: "turn" }))
    await show(chat, { game: await client.getGame(id) });
}

async function hear(chat, { message_id: id, text = "", reply_to_message: quoted }) {
  if (!users[chat]) return say(chat, "Say link to connect your MATCH'EM account.");
  const move = parseMove(text);
  if (!move) return say(chat, "Type cards, such as 4 6 or w, or draw.");
  const open = Object.values(users[chat].turns).filter((turn) => turn.open);
  // A reply that is late or comes twice must make no move in another turn.
  const answers = ({ message }) => (quoted ? message === quoted.message_id : message < id);
  const [turn, another] = open.filter(answers);
  if (!turn || another)
    return say(chat, "Reply to the latest message of a game where it is your turn.");
  const client = server.withToken(users[chat].token);
  try {
    await show(chat, await client.makeMove(turn.id, { ...move, expectedVersion: turn.version }));
  } catch (error) {
    if (error.code !== "version_conflict") throw error;
    await say(chat, "The game has moved on, so no move was made.");
    await show(chat, { game: await client.getGame(turn.id) });
  }
}

async function receive(chat, { type, data }) {
  if (type !== "grant.revoked") return data.game && users[chat] && show(chat, data);
  if (users[chat]?.grantId !== data.grantId) return; // They have linked again since.
  delete users[chat];
  save();
  await say(chat, "You are disconnected. Say link to come back.");
}

const receiver = createServer(async (request, response) => {
  try {
    if (!(request.headers["content-length"] <= 65_536)) throw new Error("That is no webhook.");
    const payload = verifyWebhook(secret, await buffer(request), request.headers);
    const { chat } = payload.data.metadata;
    await inOrder(chat, () => receive(chat, payload));
    response.end();
  } catch (error) {
    console.error(error.message);
    response.writeHead(400).end(); // The server sends it again.
  }
}).listen(PORT, "127.0.0.1");
await once(receiver, "listening");
const url = process.env.BRIDGE_URL ?? `http://127.0.0.1:${receiver.address().port}`;

for (let offset = 0; ; ) {
  const updates = await call("getUpdates", { offset, timeout: 30 }).catch((error) => {
    console.error(error.message);
    return sleep(5000, []);
  });
  for (const { update_id, message } of updates) {
    offset = update_id + 1;
    // A turn shows the player's cards, so a group is never answered.
    if (message?.chat.type !== "private") continue;
    const chat = String(message.chat.id);
    const links = /^\/?(link|start)$/i.test(message.text);
    const done = links ? link(chat) : inOrder(chat, () => hear(chat, message));
    done.catch((error) => say(chat, error.message).catch(console.error));
  }
}
