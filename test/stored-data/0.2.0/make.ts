// The recipe for this folder. It was run once, in a checkout of the release: see docs/contributing.md.

import { createECDH, hash } from "node:crypto";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { gzipSync } from "node:zlib";
import { DynamoDBClient, paginateScan } from "@aws-sdk/client-dynamodb";
import { ClassicLevel } from "classic-level";
import { expect, test } from "vitest";
import { heartbeat } from "../../../api/features/clocks/outages.ts";
import { FILTERS } from "../../../api/features/lists/rows.ts";
import { banPlayer, endGame, newToken, renamePlayer } from "../../../api/operator/index.ts";
import { runJob } from "../../../api/platform/jobs/run.ts";
import { DAY, HOUR, iso, MINUTE } from "../../../api/platform/time.ts";
import { faultsOf, itemsWith, withMethods } from "../../api/names/names-fixture.ts";
import { connectApp } from "../../kit/apps.ts";
import { forThisTest, scratchFolder } from "../../kit/cleanup.ts";
import { Client, keyed } from "../../kit/client.ts";
import { startDynalite } from "../../kit/dynalite.ts";
import { greedyMove, seat, TestGame } from "../../kit/games.ts";
import { addPasskey } from "../../kit/passkeys.ts";
import { dynamoTableAt, embeddedTableIn, itemsOf } from "../../kit/tables.ts";
import { createWorld } from "../../kit/world.ts";
import { afterMoves, exportOf, quietly } from "../../operator/kit.ts";

/** Each player's names, oldest first. No name is part of another, so each can be searched for. */
const NAMES = {
  ada: ["Ada Ñ 愛"],
  ben: ["Ben Birch"],
  cy: ["Cy Cedar"],
  renamed: ["Wren First", "Wren Second", "Wren Third"],
  program: ["Robo Marlow"],
  organizer: ["Olga Before", "Olga After"],
  leaver: ["Lev Before", "Lev After"],
  hostRenamed: ["Rex Rude", "Rex Ruder", "Rex Polite"],
  deleted: ["Dora Before", "Dora After"],
  banned: ["Bart Banned"],
  blocked: ["Blake Blocked"],
  halfRenamed: ["Hal Before", "Hal After"],
  halfHostRenamed: ["Vic Vulgar", "Vic Polite"],
  halfDeleted: ["Gus Before", "Gus After"],
  halfBanned: ["Bea Banned"],
  halfBlocked: ["Boris Blocked"],
};

/** Nothing is sent here: see `openWorld`. */
const NOWHERE = "http://127.0.0.1:9";
const UNTIMED = { turnTimeoutSeconds: null };
const SHORT = { ...UNTIMED, rules: { handsToWin: 1, handTurnLimit: 10 } };

const file = (name) => fileURLToPath(new URL(name, import.meta.url));
const jsonLines = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join("");
const writeGzipped = (name, text) => writeFileSync(file(name), gzipSync(text, { level: 9 }));

const outside = { statusCode: 204, mails: [] };

async function openWorld(folder, seed, now?) {
  const world = await createWorld(await embeddedTableIn(folder), {}, seed);
  world.clock.now = now ?? world.clock.now;
  world.services.settings.markCommits = true;
  world.services.send = async () => ({
    statusCode: outside.statusCode,
    retryAfter: null,
    error: null,
  });
  world.services.mailer = async (mail) => {
    outside.mails.push(mail);
    return { result: "delivered", statusCode: 250, retryAfter: null, error: null };
  };
  return world;
}

// The story's state. Each request takes a tenth of a second, so no two things share a time.
let world = null;
const api = new Client(async (path, init) => {
  world.clock.now += 100;
  await heartbeat(world.services);
  return world.app.request(path, init, { address: "192.0.2.1" });
});
const players = {};
const made = { games: {}, tokens: {}, keyedRequests: [] };

const later = () => world.pass(10 * MINUTE);
const say = (player, { path }, text) => player.ok("POST", `${path}/messages`, { text });
const resign = (player, { path }) => player.ok("POST", `${path}/resign`);
const order = (who, more = {}) => ({ player: players[who].id, reason: "House rules", ...more });

async function start(name, seated, settings = UNTIMED) {
  const game = await seat(seated, settings);
  made.games[name] = game.id;
  return game;
}

async function rename(who, index) {
  await world.settle();
  await players[who].ok("PATCH", "/v1/me", { name: NAMES[who][index] });
  await later();
}

async function sendKeyed(player, path, body) {
  const key = `key ${made.keyedRequests.length}`;
  const answer = await player.ok("POST", path, body, keyed(key));
  made.keyedRequests.push({ token: player.token, path, body, key, answer });
  return answer;
}

async function addWaysIn({ ada, ben, cy }) {
  await addPasskey(ada, undefined, "Ada's phone");
  const { user } = await ada.ok("POST", "/v1/me/passkeys/options");
  made.passkey = { seed: "Ada's phone", userHandle: user.id };
  made.email = "ada@example.com";
  for (const [player, address] of [
    [ada, made.email],
    [players.deleted, "dora@example.com"],
    [players.halfDeleted, "gus@example.com"],
  ]) {
    await player.ok("PUT", "/v1/me/email", { address });
    await world.settle();
    const [code] = /\d{8}/.exec(outside.mails.at(-1).text);
    await player.ok("POST", "/v1/me/email/confirm", { code });
  }
  await addPasskey(players.halfDeleted);
  const signIn = async (key, body) => (await api.as(key).ok("POST", "/v1/sign-in/key", body)).token;
  const { tokens } = made;
  tokens.halfDeletedApp = (await connectApp(players.halfDeleted)).token;
  tokens.app = (await connectApp(ada)).token;
  tokens.reader = (await ada.withScopes(["read"], { expiresInSeconds: 400 * 86_400 })).token;
  tokens.recoveryKey = (await ada.ok("POST", "/v1/me/recovery-key")).token;
  tokens.device = await signIn(tokens.recoveryKey, { deviceName: "Ada's laptop" });
  // Ben's sign-up token becomes his recovery key, as a browser's from 0.1.0 does.
  tokens.bensDevice = await signIn(ben.token, { deviceName: "Ben's phone", wasSession: true });
  const fromHost = await newToken(world.services, { player: cy.id, revokeOthers: false }, quietly);
  tokens.fromHost = fromHost.token;
  // A program's token, which only has the name of the host's.
  const namesake = { name: "From the host", scopes: ["read", "play"] };
  tokens.namedLikeHosts = (await cy.ok("POST", "/v1/me/tokens", namesake)).token;
}

async function renameTwice({ ada, ben, cy, renamed }) {
  await (await start("underFirstName", [renamed, ada], SHORT)).play();
  const across = await start("acrossNames", [ada, renamed]);
  await say(renamed, across, "Said under my first name");
  await across.play(afterMoves(16));
  const running = await start("renamedRunning", [renamed, ben]);
  await running.play(afterMoves(2));
  await start("renamedWaiting", [renamed], { players: 3, visibility: "public" });
  const cancelled = await start("renamedCancelled", [renamed], { players: 2 });
  await renamed.ok("POST", `${cancelled.path}/cancel`);
  const { id } = await sendKeyed(renamed, "/v1/games", { ...UNTIMED, invite: [cy.id] });
  made.games.renamedKeyed = id;

  await rename("renamed", 1);
  await across.play(afterMoves(16));
  await say(renamed, across, "Said under my second name");
  await resign(ada, across);
  await resign(renamed, await start("underSecondName", [ben, renamed]));
  await running.play(afterMoves(2));

  await rename("renamed", 2);
  await resign(cy, await start("underThirdName", [renamed, cy]));
  await running.play(afterMoves(2));
  await cy.ok("POST", `/v1/games/${id}/join`);
}

async function markProgram({ ada, program }) {
  await resign(program, await start("beforeMark", [ada, program]));
  const across = await start("acrossMark", [program, ada]);
  await world.settle();
  await program.ok("PATCH", "/v1/me", { program: true });
  await later();
  await resign(ada, across);
  await start("afterMark", [ada, program], { ...UNTIMED, bots: ["normal"] });
}

async function organize({ ada, ben, organizer }) {
  async function organized(name, guests) {
    const { id } = await organizer.ok("POST", "/v1/games", {
      ...UNTIMED,
      organize: true,
      invite: [ada.id, ben.id],
      name: "Friday league",
      metadata: { round: name },
    });
    made.games[name] = id;
    for (const guest of guests) await guest.ok("POST", `/v1/games/${id}/join`);
    return new TestGame(id, guests);
  }
  await resign(ben, await organized("organizedFinished", [ada, ben]));
  const running = await organized("organizedRunning", [ada, ben]);
  await say(organizer, running, "Play fair");
  made.watchCode = (await organizer.ok("POST", `${running.path}/watch-link`)).watchCode;
  await organized("organizedWaiting", [ada]);
  await rename("organizer", 1);
}

async function talkAndLeave({ ada, leaver, deleted, halfDeleted }) {
  const table = await start("leftTable", [ada], { ...UNTIMED, players: 3 });
  const { inviteCode } = await table.view();
  for (const [player, text] of [
    [leaver, "Lev's parting words"],
    [deleted, "Dora's parting words"],
    [halfDeleted, "Gus's parting words"],
  ]) {
    await player.ok("POST", `${table.path}/join`, { inviteCode });
    await say(player, table, text);
    await world.settle();
    await player.ok("POST", `${table.path}/leave`);
  }
  await rename("leaver", 1);

  // An erasure begins with the oldest games.
  const erased = await start("halfDeletedErased", [halfDeleted, ada]);
  await say(halfDeleted, erased, "Gus's words, erased in time");
  await resign(ada, erased);
}

async function rate({ ada, ben, cy, renamed, deleted, halfDeleted, banned }) {
  const tables = [
    [ada, ben, cy, renamed],
    [ada, deleted, halfDeleted, banned],
    [ben, deleted, halfDeleted, renamed],
  ];
  for (const [index, seated] of tables.entries()) {
    const game = await start(`rated${index + 1}`, seated, { rated: true });
    await game.play(afterMoves(6));
    for (const player of seated.slice(1)) await resign(player, game);
    await world.settle();
  }
}

async function finishSanctions({ ada, ben, cy, hostRenamed, deleted, banned, blocked }) {
  const finished = await start("hostRenamedFinished", [hostRenamed, ada]);
  await finished.play(afterMoves(16));
  await resign(hostRenamed, finished);
  await start("hostRenamedRunning", [ben, hostRenamed]);
  await rename("hostRenamed", 1);
  await ada.ok("POST", "/v1/reports", {
    playerId: hostRenamed.id,
    gameId: finished.id,
    text: "That name is rude.",
  });
  await renamePlayer(world.services, order("hostRenamed", { name: "Rex Polite" }), quietly);

  await say(deleted, await start("deletedRunning", [deleted, ada]), "Dora's last words");
  await rename("deleted", 1);
  await deleted.ok("DELETE", "/v1/me");

  await start("bannedRunning", [banned, cy]);
  await start("blockedInvitation", [blocked], { invite: [ada.id], players: 2 });
  await say(blocked, await start("blockedRunning", [ada, blocked]), "Hidden from Ada");
  await world.settle();
  await banPlayer(world.services, order("banned"), quietly);
  await ada.ok("PUT", `/v1/me/blocks/${blocked.id}`);
  await endGame(world.services, (await start("endedByHost", [ben, cy])).id, "Stuck");
  await later();
}

async function sendKeyedRequests({ ada, cy }) {
  const { id, inviteCode } = await sendKeyed(ada, "/v1/games", UNTIMED);
  made.games.keyed = id;
  const game = new TestGame(id, [ada, cy]);
  await sendKeyed(cy, `${game.path}/join`, { inviteCode });
  await sendKeyed(cy, `${game.path}/join`, { inviteCode });
  await sendKeyed(cy, `${game.path}/messages`, { text: "Only once" });
  const turn = await game.turn();
  await sendKeyed(turn.mover, `${game.path}/moves`, greedyMove(turn.game));
  // The move's key is then in a snapshot.
  await game.play(afterMoves(16));
  const rematch = await sendKeyed(ada, `/v1/games/${made.games.underFirstName}/rematch`, {});
  made.games.rematch = rematch.id;
}

/** The games of those whose changes will be cut off. */
async function seatTheUnlucky({ ada, ben, cy, ...unlucky }) {
  const { halfRenamed, halfHostRenamed, halfDeleted, halfBanned, halfBlocked } = unlucky;
  await resign(halfRenamed, await start("halfRenamedFinished", [halfRenamed, ada]));
  for (const number of [1, 2, 3]) await start(`halfRenamed${number}`, [halfRenamed, ben]);
  await start("halfRenamedWaiting", [halfRenamed], { players: 2, visibility: "public" });

  const long = await start("halfRewritten", [halfHostRenamed, ada]);
  await long.play(afterMoves(33));
  await resign(ada, long);
  await start("halfHostRenamedRunning", [cy, halfHostRenamed]);
  await resign(ben, await start("halfHostRenamedUntouched", [ben, halfHostRenamed]));

  const unerased = await start("halfDeletedUnerased", [halfDeleted, ada]);
  await say(halfDeleted, unerased, "Gus's words, not yet erased");
  await unerased.play(afterMoves(16));
  await resign(ada, unerased);
  await start("halfDeletedWaiting", [halfDeleted], { players: 2, visibility: "public" });
  await say(halfDeleted, await start("halfDeletedSeated", [cy, halfDeleted]), "Gus's last words");
  await start("halfDeletedLeft", [halfDeleted, ben]);
  await start("halfDeletedInvited", [ada], { players: 2, invite: [halfDeleted.id] });
  await rename("halfDeleted", 1);

  await start("halfBannedRunning", [halfBanned, ada]);
  await start("halfBannedWaiting", [halfBanned], { players: 2, visibility: "public" });
  await start("halfBlockedInvitation", [halfBlocked], { players: 2, invite: [ben.id] });
}

async function giveExtraTime({ ada, ben, cy }) {
  const weekly = { vacations: true, turnTimeoutSeconds: 7 * 86_400 };
  await (await start("onVacation", [ada, ben], weekly)).play(({ turn }) => turn.seat === 1);
  await (await start("vacationDue", [ada, cy], weekly)).play(({ turn }) => turn.seat === 1);
  await world.settle();
  await ben.ok("PUT", "/v1/me/vacation", { until: iso(world.clock.now + 10 * DAY) });
  await later();

  await start("afterOutage", [ada, cy], { turnTimeoutSeconds: 3600 });
  await world.settle();
  world.services.settings.outageAfterMs = 2500;
  await heartbeat(world.services);
  world.clock.now += 2 * HOUR;
  await world.settle();
}

async function leaveDeliveries({ ada, ben }) {
  const browser = createECDH("prime256v1");
  browser.setPrivateKey(hash("sha256", "Ada's browser", "buffer"));
  const keys = { p256dh: browser.getPublicKey("base64url"), auth: "A".repeat(22) };
  const { pushKey } = await api.read("/v1/server");
  made.push = { ...keys, privateKey: browser.getPrivateKey("base64url"), pushKey };
  const subscription = { format: "webpush", url: `${NOWHERE}/push`, keys };
  await ada.as(made.tokens.device).ok("POST", "/v1/webhooks", subscription);
  await ada.ok("POST", "/v1/webhooks", { format: "email" });
  await ada.as(made.tokens.app).ok("POST", "/v1/webhooks", { url: `${NOWHERE}/app` });
  const events = ["turn.started", "game.finished", "message.posted"];
  made.webhook = await ben.ok("POST", "/v1/webhooks", { url: `${NOWHERE}/ben`, events });

  // Deliveries that were made, and that name those who are about to go.
  for (const who of ["halfDeleted", "halfHostRenamed"]) {
    const game = await start(`${who}Announced`, [players[who], ben]);
    await say(players[who], game, who === "halfDeleted" ? "Gus's words to Ben" : "Hello");
    await resign(ben, game);
    await world.settle();
  }
  outside.statusCode = 500;
  await (await start("waitsOnBen", [ada, ben], SHORT)).play(({ turn }) => turn.seat === 1);
  await (await start("waitsOnAda", [ada, players.renamed])).play(({ turn }) => turn.seat === 0);
  await world.settle();
  outside.statusCode = 204;
}

/** Runs `work` in a process that gets no further than the writes which `stalls` picks, and dies. */
async function cutOff(stalls, work) {
  let [stalled, dead] = [false, false];
  const write =
    (method) =>
    (key, ...rest) => {
      if (!dead && !stalls(key)) return world.table[method](key, ...rest);
      stalled = true;
      return new Promise(() => {});
    };
  const writes = ["put", "update", "delete", "add"].map((method) => [method, write(method)]);
  world.clock.now += 100;
  work(world.newProcess({ table: withMethods(world.table, Object.fromEntries(writes)) }));
  await setTimeout(1500);
  dead = true;
  world.tasks.length = 0;
  expect(stalled).toBe(true);
}

function inGames(...names) {
  return ({ pk }) => names.some((name) => pk.endsWith(`#${made.games[name]}`));
}

function afterWrites(count, prefix) {
  let writes = 0;
  return ({ pk }) => pk.startsWith(prefix) && writes++ >= count;
}

async function cutEverythingOff({ ada, ben, cy, halfRenamed, halfDeleted, halfBlocked }) {
  const change = { name: NAMES.halfRenamed[1] };
  await cutOff(afterWrites(2, "game#"), ({ api }) => halfRenamed.at(api).patch("/v1/me", change));

  // The details, the mark of a rewrite, and the first of three commits that hold the name.
  const midLog = afterWrites(3, `game#${made.games.halfRewritten}`);
  const untouched = inGames("halfHostRenamedUntouched");
  await cutOff(
    (key) => midLog(key) || untouched(key),
    ({ services }) =>
      renamePlayer(services, order("halfHostRenamed", { name: "Vic Polite" }), quietly),
  );

  const stillSeated = inGames("halfDeletedSeated", "halfDeletedWaiting");
  await cutOff(stillSeated, ({ api }) => halfDeleted.at(api).delete("/v1/me"));
  const unerased = inGames("halfDeletedSeated", "halfDeletedUnerased", "leftTable");
  await cutOff(unerased, ({ services }) =>
    runJob(services, { pk: `name#${halfDeleted.id}`, sk: "update" }),
  );

  await cutOff(afterWrites(0, "game#"), ({ services }) =>
    banPlayer(services, order("halfBanned"), quietly),
  );
  const vacation = { until: iso(world.clock.now + 12 * DAY) };
  await cutOff(afterWrites(0, "game#"), ({ api }) => cy.at(api).put("/v1/me/vacation", vacation));

  // No list has this invitation yet, as its commit is still a due job.
  await start("halfBlockedUnlisted", [halfBlocked], { players: 2, invite: [ben.id] });
  await ben.ok("PUT", `/v1/me/blocks/${halfBlocked.id}`);
  made.signInCode = (await ada.ok("POST", "/v1/me/sign-in-links")).code;
  world.tasks.length = 0;
}

/** Everything that the players can read, as "who path". One reader of each game reads all of it. */
async function viewsToRecord(api) {
  const { organizedRunning } = made.games;
  const views = [
    ...["/v1/games", "/v1/leaderboard"],
    ...Object.values(players).map(({ id }) => `/v1/players/${id}`),
    `/v1/games/${organizedRunning}?watchCode=${made.watchCode}`,
  ].map((path) => `anyone ${path}`);
  views.push(...Object.keys(made.tokens).map((who) => `${who} /v1/me`), "app /v1/webhooks");
  const readInFull = new Set();
  for (const [who, { token }] of Object.entries(players)) {
    const player = api.as(token);
    if ((await player.get("/v1/me")).status !== 200) continue;
    const own = ["tokens", "grants", "passkeys", "email", "vacation", "blocks", "opponents"];
    const paths = [...own, "unread", ...FILTERS.map((filter) => `games?filter=${filter}&limit=100`)]
      .map((path) => `/v1/me/${path}`)
      .concat("/v1/webhooks?channels=all");
    for (const { id } of await player.all("/v1/webhooks?channels=all")) {
      const list = `/v1/webhooks/${id}/deliveries`;
      paths.push(list, ...(await player.all(list)).map((delivery) => `${list}/${delivery.id}`));
    }
    for (const id of Object.values(made.games)) {
      const path = `/v1/games/${id}`;
      const { status, body } = await player.get(path);
      if (status !== 200 || (readInFull.has(id) && !body.you && who !== "organizer")) continue;
      paths.push(path, `${path}/messages`);
      if (readInFull.has(id)) continue;
      readInFull.add(id);
      const past = new Set([2, 3, body.version >> 1, body.version - 1]);
      paths.push(`${path}/events?limit=1000`, `${path}/record`);
      for (const version of past)
        if (version > 0 && version < body.version) paths.push(`${path}?version=${version}`);
    }
    views.push(...paths.map((path) => `${who} ${path}`));
  }
  return views;
}

async function read(api, names) {
  const views = {};
  for (const name of names) {
    const [who, path] = name.split(" ");
    const { status, body } = await api.as(made.tokens[who]).get(path);
    views[name] = status === 200 ? body : status;
  }
  return views;
}

async function asDynamoItems(table) {
  const { endpoint, environment } = await forThisTest(startDynalite());
  const copy = await dynamoTableAt(endpoint);
  for (const item of await itemsOf(table)) await copy.put(item);
  const client = new DynamoDBClient({ endpoint });
  const items = [];
  for await (const page of paginateScan({ client }, { TableName: environment.MATCHEM_TABLE })) {
    items.push(...page.Items);
  }
  return items;
}

async function compact(folder) {
  const level = new ClassicLevel(folder);
  await level.open();
  await level.compactRange("\0", "\uffff");
  await level.close();
}

async function copyOfFrozen(seed, now) {
  const folder = await scratchFolder();
  cpSync(file("embedded"), folder, { recursive: true });
  return openWorld(folder, seed, now);
}

test("writes the fixtures", { timeout: 240_000 }, async () => {
  rmSync(file("embedded"), { recursive: true, force: true });
  world = await openWorld(file("embedded"), "0.2.0");
  for (const [who, [name]] of Object.entries(NAMES)) {
    players[who] = await api.signUp(name);
    made.tokens[who] = players[who].token;
  }
  const chapters = [addWaysIn, renameTwice, markProgram, organize, talkAndLeave, rate];
  for (const chapter of [...chapters, finishSanctions, sendKeyedRequests, seatTheUnlucky]) {
    await chapter(players);
    await later();
  }
  // Reopening leaves LevelDB with both a table file and a write-ahead log.
  await world.table.close();
  await compact(file("embedded"));
  world = await openWorld(file("embedded"), "reopened", world.clock.now);
  await giveExtraTime(players);
  await leaveDeliveries(players);
  // A token's first use in a day is a write, and so is a first look at one's figures.
  await read(world.api, await viewsToRecord(world.api));
  await cutEverythingOff(players);
  const unerased = (await itemsWith(world, /Gus\b/)).join();
  expect(unerased).toContain(made.games.halfDeletedUnerased);
  expect(unerased).not.toContain(made.games.halfDeletedErased);
  const now = world.clock.now + 100;
  writeGzipped("dynamodb.jsonl.gz", jsonLines(await asDynamoItems(world.table)));
  await world.table.close();
  for (const name of ["LOCK", "LOG", "LOG.old"]) rmSync(file(`embedded/${name}`));

  const frozen = await copyOfFrozen("frozen", now);
  const names = await viewsToRecord(frozen.api);
  const views = await read(frozen.api, names);
  writeGzipped("export.jsonl.gz", (await exportOf(await copyOfFrozen("exported", now))).text);

  const rested = await copyOfFrozen("settled", now);
  await rested.pass(10 * MINUTE);
  expect(await faultsOf(rested)).toEqual([]);
  expect(await itemsWith(rested, /Dora|Gus\b|Rex Rude|Vic Vulgar|(dora|gus)@/)).toEqual([]);
  const changed = Object.entries(await read(rested.api, names)).filter(
    ([name, view]) => !isDeepStrictEqual(view, views[name]),
  );
  for (const request of made.keyedRequests) {
    const { token, path, body, key } = request;
    request.repeat = await rested.api.as(token).ok("POST", path, body, keyed(key));
  }
  const cast = Object.entries(players).map(([who, { id }]) => [who, { id, names: NAMES[who] }]);
  const seen = { now, players: Object.fromEntries(cast), ...made, views };
  writeGzipped("seen.jsonl.gz", jsonLines([{ ...seen, settled: Object.fromEntries(changed) }]));
});
