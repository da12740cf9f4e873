import { json } from "node:stream/consumers";
import { expect, test } from "vitest";
import { launch, startListener } from "../clients/cli/kit.ts";
import { scratchFolder } from "../kit/cleanup.ts";
import { greedyMove, ONE_HAND, seat, signUpPlayers } from "../kit/games.ts";
import { eventually } from "../kit/receiver.ts";
import { startTestServer } from "../kit/server.ts";

/** The two calls of a chat's API that the bridge makes. */
async function startChat() {
  const [updates, sent] = [[], []];
  let lastId = 0;
  let release = () => {};
  const url = await startListener(async (request, response) => {
    const body = await json(request);
    const answer = (result) => response.end(JSON.stringify({ ok: true, result }));
    if (request.url === "/sendMessage") {
      sent.push({ ...body, message_id: ++lastId });
      return answer(sent.at(-1));
    }
    if (updates.length <= body.offset) await new Promise((resolve) => (release = resolve));
    answer(updates.slice(body.offset));
  });
  function member(id, type = "private") {
    const inbox = () => sent.filter(({ chat_id }) => chat_id === String(id));
    let read = 0;
    return {
      inbox,
      say(text, reply_to_message?) {
        updates.push({
          update_id: updates.length,
          message: { message_id: ++lastId, chat: { id, type }, text, reply_to_message },
        });
        release();
      },
      /** The next message that fits. */
      hears: (pattern) =>
        eventually(() => {
          const at = inbox().findIndex(({ text }, index) => index >= read && pattern.test(text));
          expect(at, `${pattern} in ${JSON.stringify(inbox().slice(read))}`).not.toBe(-1);
          read = at + 1;
          return inbox()[at];
        }),
    };
  }
  return { url, member };
}

async function link(member, player) {
  member.say("link");
  const [, userCode] = (await member.hears(/^Enter /)).text.split(" ");
  await player.ok("POST", "/v1/me/grants", { userCode });
  await member.hears(/^Linked/);
}

async function startBridge() {
  const [server, chat] = [await startTestServer(), await startChat()];
  const bridge = launch(process.execPath, ["examples/chat-bridge.js"], {
    MATCHEM_URL: server.url,
    CHAT_URL: chat.url,
    WEBHOOK_SECRET: `whsec_${Buffer.alloc(32, 1).toString("base64")}`,
    STORE: `${await scratchFolder()}/bridge.json`,
    PORT: "0",
  });
  return { server, chat, bridge };
}

const written = ({ cards }) => cards?.join(" + ") ?? "Draw";

test("a reply that is typed twice makes one move, and one to an old position brings the new one", async () => {
  const { server, chat } = await startBridge();
  const [ada, member] = [await server.api.signUp(), chat.member(1)];
  await link(member, ada);
  const game = await seat([ada], { bots: ["easy"], rules: { handSize: 10 } });
  await member.hears(/You can: /);
  const move = written(greedyMove(await game.view()));
  member.say(move);
  member.say(move);
  await member.hears(/^Reply to the latest message/);

  // The bridge hears nothing of the next move, as after a draw on the mat.
  const [webhook] = await ada.all("/v1/webhooks");
  await ada.ok("DELETE", `/v1/webhooks/${webhook.id}`);
  const { game: later } = await game.move();
  member.say(written(greedyMove(later)));
  await member.hears(/has moved on/);
  await member.hears(/You can: /);
  expect((await game.view()).version).toBe(later.version);
  member.say(written(greedyMove(later)));
  await eventually(async () => expect((await game.view()).version).toBeGreaterThan(later.version));
});

test("two players link, play a game by replying, and one disconnects", {
  timeout: 120_000,
}, async () => {
  const { server, chat, bridge } = await startBridge();
  const players = await signUpPlayers(server.api);
  const [members, group] = [[chat.member(1), chat.member(2)], chat.member(3, "group")];
  group.say("link");
  await Promise.all(members.map((member, at) => link(member, players[at])));
  await link(members[0], players[0]);
  expect(await players[0].all("/v1/webhooks")).toHaveLength(1);
  expect(await players[0].all("/v1/me/grants")).toHaveLength(1);

  const game = await seat(players, { rules: { ...ONE_HAND.rules, handTurnLimit: 10 } });
  for (let moves = 0; (await game.view()).turn; moves++) {
    const { seat: at, game: view } = await game.turn();
    const prompt = await members[at].hears(/You can: /);
    expect(prompt.text).toContain(
      `Your cards: ${view.you.cards.map((card) => `[${card}]`).join(" ")}`,
    );
    if (moves === 0) {
      members[at].say("99", prompt);
      await members[at].hears(/You don't hold 99/);
    }
    members[at].say(written(greedyMove(view)), prompt);
    await eventually(async () => expect((await game.view()).version).toBeGreaterThan(view.version));
  }
  const { winner } = await game.view();
  await members[winner].hears(/You win the game!/);
  await members[1 - winner].hears(/ wins the game!/);

  const [grant] = await players[1].all("/v1/me/grants");
  await players[1].ok("DELETE", `/v1/me/grants/${grant.id}`);
  await members[1].hears(/You are disconnected/);
  members[1].say("draw");
  await members[1].hears(/Say link/);
  for (const { inbox } of members)
    expect(inbox().filter(({ text }) => / the game!/.test(text))).toHaveLength(1);
  expect([group.inbox(), bridge.stderr]).toEqual([[], ""]);
});
