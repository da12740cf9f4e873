import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { FEATURES } from "../../../api/app.ts";
import { operationsOf } from "../../../api/feature.ts";
import {
  MatchemClient,
  MatchemError,
  verifyWebhook,
  WebhookVerificationError,
} from "../../../clients/sdk/index.ts";
import { renderSdk } from "../../../scripts/generate-sdk.ts";
import { eventually, startReceiver } from "../../kit/receiver.ts";
import { startTestServer } from "../../kit/server.ts";
import { signedUp } from "./players.ts";

test("the generated types and methods are those of openapi.yaml", async () => {
  const files = await renderSdk();
  expect(files).toHaveLength(2);
  for (const [file, text] of files)
    expect(await readFile(file, "utf8"), "Run npm run generate.").toBe(text);
});

test("each operation has a method under its id, which reaches that operation", async () => {
  const { url, log } = await startTestServer();
  const anyone = new MatchemClient({ baseUrl: `${url}/` });
  for (const { id, path } of operationsOf(FEATURES)) {
    const ids = path.match(/\{/g)?.map(() => "unknown") ?? [];
    await anyone[id](...ids).catch((error) => expect(error).toBeInstanceOf(MatchemError));
    expect(log.at(-1).name).toBe(id);
  }
});

test("a refusal carries its code, its sentence and the legal moves", async () => {
  const ada = await signedUp((await startTestServer()).url);
  const game = await ada.createGame({ bots: ["easy"] });
  const error = await ada.makeMove(game.id, { type: "play", cards: [99] }).catch((error) => error);
  expect(error).toMatchObject({ code: "cards_not_held", status: 422, transient: false });
  expect(error.message).toContain("You don't hold 99.");
  expect(error.problem.legalMoves).toEqual(game.you.legalMoves);
  expect(error.requestId).toBeTruthy();
});

test("an id can't lead to another route", async () => {
  const ada = await signedUp((await startTestServer()).url);
  for (const id of ["..", "", undefined]) {
    await expect(async () => ada.revokeToken(id)).rejects.toThrow("is not an id");
  }
  await expect(ada.revokeToken("../../me")).rejects.toMatchObject({ code: "not_found" });
  expect(await ada.getMe()).toMatchObject({ name: "Ada" });
});

test("a delivery verifies with either kind of headers, and not once changed", async () => {
  const ada = await signedUp((await startTestServer()).url);
  const receiver = await startReceiver();
  const { id, secret } = await ada.createWebhook({ url: receiver.url });
  await ada.pingWebhook(id);
  await eventually(() => expect(receiver.received).toHaveLength(1));
  const [{ body, headers, json }] = receiver.received;

  expect(verifyWebhook(secret, body, headers)).toEqual(json);
  expect(verifyWebhook(secret, Buffer.from(body), new Headers(headers))).toEqual(json);
  const other = (await ada.rotateWebhookSecret(id)).secret;
  expect(() => verifyWebhook(other, body, headers)).toThrow(WebhookVerificationError);
  expect(() => verifyWebhook(secret, `${body} `, headers)).toThrow(WebhookVerificationError);
  expect(() => verifyWebhook(secret, body, {})).toThrow(WebhookVerificationError);
});
