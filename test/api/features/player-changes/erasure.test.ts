import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { isCommit } from "../../../../api/features/games/log/commit.ts";
import { WEBHOOK_EVENTS } from "../../../../api/features/notifications/webhook.ts";
import { renamePlayer } from "../../../../api/operator/index.ts";
import { MINUTE } from "../../../../api/platform/time.ts";
import { verify } from "../../../../engine/index.ts";
import { scratchFolder } from "../../../kit/cleanup.ts";
import { seat, signUpPlayers } from "../../../kit/games.ts";
import { createMailWorld } from "../../../kit/mail.ts";
import { startReceiver } from "../../../kit/receiver.ts";
import { ADAPTERS, embeddedTableIn, itemsOf } from "../../../kit/tables.ts";
import { answersTo, faultsOf, itemsWith, pathsWith, pausing } from "../../../kit/traces.ts";
import { createWorld } from "../../../kit/world.ts";
import { afterMoves, exportOf, importInto } from "../../operator/kit.ts";

const NAME = /Zebedee/;
const TRACES = /Zebedee|quagga/i;

/** Zebedee has been at every kind of table with Ben, has talked at each, and was renamed once. */
async function livedIn(adapter) {
  const world = await createMailWorld(adapter);
  const [zeb, ben] = [await world.api.signUp("Zebedee I"), await world.api.signUp("Ben")];
  await world.confirm(zeb, "quagga@example.com");
  const { url } = await startReceiver();
  const events = WEBHOOK_EVENTS.filter((type) => !type.startsWith("turn."));
  await ben.ok("POST", "/v1/webhooks", { url, events });
  await ben.ok("POST", "/v1/webhooks", {
    url,
    format: "ntfy",
    events: ["message.posted", "invitation.declined"],
  });

  const organized = await zeb.ok("POST", "/v1/games", {
    organize: true,
    invite: [ben.id],
    bots: ["easy"],
  });
  const games = {
    finished: await seat([zeb, ben], { rated: true }),
    running: await seat([ben, zeb]),
    left: await seat([ben, zeb], { players: 3 }),
    removed: await seat([ben, zeb], { players: 3 }),
    cancelled: await seat([zeb, ben], { players: 3 }),
    organized: { path: `/v1/games/${organized.id}` },
  };
  await ben.ok("POST", `${games.organized.path}/join`);
  await ben.ok("POST", `${games.running.path}/messages`, { text: "Hello" });
  for (const { path } of Object.values(games))
    await zeb.ok("POST", `${path}/messages`, { text: "A quagga!" });
  await games.running.play(afterMoves(16));
  await games.finished.play(afterMoves(2));
  await ben.ok("POST", `${games.finished.path}/resign`);
  await zeb.ok("POST", `${games.left.path}/leave`);
  await ben.ok("PUT", `${games.removed.path}/seats/1`, {
    invite: (await world.api.signUp("Cy")).id,
  });
  await zeb.ok("POST", `${games.cancelled.path}/cancel`);
  const declined = await seat([ben], { players: 2, invite: [zeb.id] });
  await zeb.ok("POST", `${declined.path}/leave`);
  const rematch = await zeb.ok("POST", `${games.finished.path}/rematch`);
  const lobby = await seat([zeb], { players: 2, visibility: "public" });
  await world.settle();
  await zeb.ok("PATCH", "/v1/me", { name: "Zebedee II" });
  await world.settle();

  const all = [...Object.values(games), declined, lobby, { path: `/v1/games/${rematch.id}` }];
  // This process has every game in its cache, and runs no job.
  const elsewhere = ben.at(world.newProcess().api);
  for (const { path } of all) await elsewhere.get(path);
  return { world, zeb, ben, games, answers: () => answersTo(elsewhere, all) };
}

// On dynalite these make thousands of calls.
describe.each(ADAPTERS)("on the %s table", { timeout: 180_000 }, (adapter) => {
  test("a deleted player's name, talk and address are in no item, export or answer", async () => {
    const { world, zeb, ben, games, answers } = await livedIn(adapter);
    const backup = await exportOf(world);
    expect(backup.text).toMatch(TRACES);
    const logs = (await itemsOf(world.table)).filter(isCommit);
    await zeb.ok("DELETE", "/v1/me");
    expect(await itemsWith(world, NAME)).toEqual([]);
    await world.pass(10 * MINUTE);
    expect(await itemsOf(world.table)).toEqual(expect.arrayContaining(logs));
    expect(await itemsWith(world, TRACES)).toEqual([]);
    expect((await exportOf(world)).text).not.toMatch(TRACES);
    const after = await answers();
    expect(pathsWith(after, TRACES)).toEqual([]);
    expect(pathsWith(after, /has been erased/)).toHaveLength(6);
    expect((await games.running.view()).seats[1].player).toEqual({
      id: zeb.id,
      name: "Deleted player",
      deleted: true,
    });
    expect(await ben.all(`${games.running.path}/messages`, 1)).toMatchObject([{ text: "Hello" }]);
    expect(await ben.all("/v1/me/unread")).toEqual([]);
    for (const { path } of [games.finished, games.running])
      expect(verify(await ben.read(`${path}/record`)).ok).toBe(true);
    expect(await faultsOf(world)).toEqual([]);

    // The games of an older backup are still the same games.
    expect(await importInto(world, backup.text)).toMatchObject({ kept: [], deleted: [zeb.id] });
  });

  test("the host's rename, from another process, leaves the old name nowhere", async () => {
    const { world, zeb, games, answers } = await livedIn(adapter);
    const { services } = world.newProcess();
    const rename = (name) => renamePlayer(services, { player: zeb.id, name }, () => {});
    await expect(rename("\n")).rejects.toThrow(/name/);

    expect(await rename(" Kim ")).toMatchObject({ player: { name: "Kim" } });

    expect(await itemsWith(world, NAME)).toEqual([]);
    expect(pathsWith(await answers(), NAME)).toEqual([]);
    const record = await zeb.read(`${games.finished.path}/record`);
    expect(record.events[1].player).toEqual({ id: zeb.id, name: "Kim" });
    expect(verify(record).ok).toBe(true);
    await world.pass(10 * MINUTE);
    expect(await faultsOf(world)).toEqual([]);
  });
});

test("a line of talk that lands after its speaker's deletion is erased, and nobody is told of it", async () => {
  const world = await createWorld();
  const [zeb, ben] = [await world.api.signUp("Zebedee"), await world.api.signUp("Ben")];
  const game = await seat([ben, zeb]);
  const slow = pausing(world, ({ pk }) => pk.startsWith("talk#"));
  const saying = zeb.at(slow.api).ok("POST", `${game.path}/messages`, { text: "A quagga!" });
  await slow.paused;
  await zeb.ok("DELETE", "/v1/me");
  await world.pass(10 * MINUTE);
  slow.resume();
  await saying;
  expect(await itemsWith(world, TRACES)).toHaveLength(1);
  await world.settle();
  expect(await itemsWith(world, TRACES)).toEqual([]);
  expect(await itemsWith(world, new RegExp(`games#${zeb.id}`))).toEqual([]);
  expect(await ben.all("/v1/me/unread")).toEqual([]);
});

test("talk that is erased before its delivery is due isn't sent", async () => {
  const world = await createWorld();
  const [ada, ben] = await signUpPlayers(world.api);
  const receiver = await startReceiver();
  const { id } = await ben.ok("POST", "/v1/webhooks", {
    url: receiver.url,
    events: ["message.posted"],
  });
  const game = await seat([ada, ben]);
  receiver.answerWith(500);
  await ada.ok("POST", `${game.path}/messages`, { text: "Hello" });
  await world.settle();
  await ada.ok("DELETE", "/v1/me");
  await world.pass(10 * MINUTE);
  expect(receiver.received).toHaveLength(1);
  expect(await ben.all(`/v1/webhooks/${id}/deliveries`)).toMatchObject([{ status: "superseded" }]);
});

test("a deleted player's name and talk leave the embedded store's files", async () => {
  const folder = await scratchFolder();
  const world = await createWorld(await embeddedTableIn(folder));
  // Compression leaves such text as it is.
  const [name, text] = ["Qx7Zv9Kw3Jp5", "Yh4Rb8Nm2Gd6"];
  const inFiles = () =>
    [name, text].filter((sought) =>
      readdirSync(folder).some((file) => readFileSync(join(folder, file)).includes(sought)),
    );
  const zeb = await world.api.signUp(name);
  await zeb.ok("POST", `${(await seat([zeb], { players: 2 })).path}/messages`, { text });
  await world.settle();
  expect(inFiles()).toEqual([name, text]);
  await zeb.ok("DELETE", "/v1/me");
  await world.pass(5 * MINUTE);
  expect(inFiles()).toEqual([]);
});
