import { expect, test } from "vitest";
import * as m from "#messages/failure";
import { MatchemClient } from "../../../../clients/sdk/index.ts";
import { messageOf, PlainError, refusalOf } from "../../../../clients/web/widgets/failure.ts";
import { startTestServer } from "../../../kit/server.ts";
import { startListener } from "../../cli/kit.ts";

const told = (request) => request.then(() => "It succeeded.", messageOf);

test("the API's refusals are told without field names, ids or scopes", async () => {
  const { url, api } = await startTestServer();
  const ada = await api.signUp();
  const as = (token) => new MatchemClient({ baseUrl: url, token, retries: 0 });
  const client = as(ada.token);
  const reader = as((await ada.withScopes(["read"])).token);
  const [own] = (await client.listTokens()).items.filter(({ current }) => current);
  expect([
    await told(client.updateMe({ name: "x".repeat(41) })),
    await told(client.createGame({ invite: ["nobody", "gone"] })),
    await told(client.createGame({ colour: "red" })),
    await told(client.createWebhook({ url: "not an address" })),
    await told(client.getGame("nothing")),
    await told(client.revokeToken(own.id)),
    await told(reader.createGame()),
    await told(as(undefined).getMe()),
  ]).toEqual([
    "A name has 1 to 40 characters.",
    "Someone whom you invited no longer has an account here. Choose another player.",
    "The server didn't accept that. Check what you entered.",
    "Give a full address, such as https://example.com/matchem.",
    "That is no longer there, or isn't open to you.",
    "This is your last way in. First add another, such as a recovery key or a passkey.",
    "The key that this browser signed in with doesn't allow that. Sign in with your recovery key.",
    "You aren't signed in. Sign in, and try again.",
  ]);
});

test("a page in another language words a refusal by its code or field, and never quotes the server", async () => {
  const { url, api } = await startTestServer();
  const client = new MatchemClient({ baseUrl: url, token: (await api.signUp()).token, retries: 0 });
  const inGerman = (request) => request.catch((error) => refusalOf(error, "de"));
  const [own] = (await client.listTokens()).items;
  expect([
    await inGerman(client.updateMe({ name: "x".repeat(41) })),
    await inGerman(client.setVacation({ until: "2001-01-01T00:00:00Z" })),
    await inGerman(client.revokeToken(own.id)),
  ]).toEqual([m.badName(), m.badDate(), m.limitReached()]);
});

test.each([
  [502, /^The server isn't available/],
  [401, /^A password in front of this server/],
  [200, /^Something other than the game's server answered/],
])("a gateway's own %i is told without its status", async (status, words) => {
  const baseUrl = await startListener((_, response) => response.writeHead(status).end("<html>"));
  const message = await told(new MatchemClient({ baseUrl, retries: 0 }).getMe());
  expect(message).toMatch(words);
  expect(message).not.toMatch(/\d/);
});

test("the page's own bugs are not quoted, and its own wording is", () => {
  expect(messageOf(new TypeError("x.seats is undefined"))).toMatch(/^Something went wrong/);
  expect(messageOf(new PlainError("Pick a card."))).toBe("Pick a card.");
});
