import { expect, test } from "vitest";
import { loadAccount } from "../../../../api/features/players/account.ts";
import { HOUR } from "../../../../api/platform/time.ts";
import { seat, signUpPlayers } from "../../../kit/games.ts";
import { startReceiver } from "../../../kit/receiver.ts";
import { createWorld } from "../../../kit/world.ts";
import { exportOf, importInto } from "../kit.ts";

/** An export in which Ada's webhook has just been turned on again and is owed a delivery, imported once. */
async function imported() {
  const source = await createWorld();
  const receiver = await startReceiver();
  const [ada, ben] = await signUpPlayers(source.api);
  const hook = { url: receiver.url, events: ["game.started"] };
  const path = `/v1/webhooks/${(await ada.ok("POST", "/v1/webhooks", hook)).id}`;
  receiver.answerWith(500);
  await seat([ada, ben]);
  await source.settle();
  receiver.answerWith(204);
  for (const status of ["disabled", "active"]) await ada.ok("PATCH", path, { status });
  const { text } = await exportOf(source);

  const target = await createWorld();
  target.services.settings.attemptsInReact = true;
  await importInto(target, text);
  return { target, text, path, ada: ada.at(target.api) };
}

test("an import can be run again after the server has sent what it found waiting", async () => {
  const { target, text, ada } = await imported();
  const before = await loadAccount(target.table, ada.id);
  await target.pass(HOUR);
  const after = await loadAccount(target.table, ada.id);
  expect([before.resumed, after.resumed]).toEqual([expect.any(Object), undefined]);
  expect(after.webhooks).toMatchObject([{ isQuick: true }]);
  expect(await importInto(target, text)).toMatchObject({ written: 0, kept: [] });
});

test("but not after a player has changed their webhook", async () => {
  const { target, text, path, ada } = await imported();
  await ada.ok("PATCH", path, { events: ["game.finished"] });
  await expect(importInto(target, text)).rejects.toThrow(`a different player ${ada.id}`);
});
