import { expect, test } from "vitest";
import { MINUTE } from "../../../../../api/platform/time.ts";
import { seat } from "../../../../kit/games.ts";
import { PUBLIC_URL } from "../../../../kit/world.ts";
import { webhookFixture } from "../webhook-fixture.ts";

/** The message that tells Ada of her turn against a player of this name. */
async function turnMessage(format, name = "Ben", options = {}) {
  const { world, receiver, ada } = await webhookFixture("embedded", { format, ...options });
  const game = await seat([ada, await world.api.signUp(name)]);
  const seen = await game.play(({ turn, hand }) => turn.seat === 0 && hand.total !== null);
  await world.pass(MINUTE);
  expect(receiver.received).toHaveLength(1);
  const link = `${PUBLIC_URL}/play/${game.id}`;
  const line = (text) =>
    `MATCH'EM: Ada, it's your turn in your game with ${text}. The total is ${seen.hand.total}. ${link}`;
  return { ...receiver.received[0], link, line };
}

test("Discord gets one line, may mention nobody, and is asked to report errors", async () => {
  const { json, url, headers, line } = await turnMessage("discord");
  expect(json).toEqual({ content: line("Ben"), allowed_mentions: { parse: [] } });
  expect([url, headers["user-agent"]]).toEqual([
    "/hook?wait=true",
    `DiscordBot (${PUBLIC_URL}, 1)`,
  ]);
});

test("a Discord address is sent to in version 10, whose Retry-After is in seconds", async () => {
  const { receiver, ada, path, ping } = await webhookFixture("embedded", { format: "discord" });
  await ada.ok("PATCH", path, { url: new URL("/api/webhooks/1/a?thread_id=2", receiver.url).href });
  await ping();
  expect(receiver.received[0].url).toBe("/api/v10/webhooks/1/a?thread_id=2&wait=true");
});

test("the user to mention is the only one who can be", async () => {
  const { json } = await turnMessage("discord", "<@7>", { mention: "42" });
  expect(json.content.match(/<@\d+>/g)).toEqual(["<@42>"]);
  expect(json.allowed_mentions).toEqual({ parse: [], users: ["42"] });
  const slack = await turnMessage("slack", "<@U777>", { mention: "U042" });
  expect(slack.json.text.match(/<@\w+>/g)).toEqual(["<@U042>"]);
});

test("a user name and password in the address are sent as Basic authorization", async () => {
  const { receiver, ada, path, ping } = await webhookFixture("embedded", { format: "ntfy" });
  await ada.ok("PATCH", path, { url: receiver.url.replace("//", "//ada:p%40ss%@") });
  await ping();
  expect(receiver.received[0].headers.authorization).toBe(`Basic ${btoa("ada:p@ss%")}`);
});

test("ntfy gets plain text, with no player's text in a header", async () => {
  const { body, headers, link, line } = await turnMessage("ntfy", "Bjørn");
  expect(body).toBe(line("Bjørn"));
  expect(headers).toMatchObject({ title: "MATCH'EM", click: link });
  expect(JSON.stringify(headers)).not.toMatch(/Ada|Bj/);
});

test.each([
  ["discord", "@everyone **hi**", "@\u200beveryone \\*\\*hi\\*\\*"],
  ["discord", "[x](https://a.bc)", "\\[x\\]\\(https:\u200b//a.\u200bbc\\)"],
  ["discord", "<@1> `x` ||y||", "\\<@\u200b1\\> \\`x\\` \\|\\|y\\|\\|"],
  ["slack", "Ben", "Ben"],
  ["slack", "<!channel> & co", "&lt;!channel&gt; &amp; co"],
  ["slack", "<https://a.bc|x>", "&lt;https:\u200b//a.\u200bbc|x&gt;"],
  ["slack", "*bold* `x`", "`*bold* ˋxˋ`"],
])("in %s, the name %s stays text", async (format, name, shown) => {
  const { json, line } = await turnMessage(format, name);
  expect(json.content ?? json.text).toBe(line(shown));
});
