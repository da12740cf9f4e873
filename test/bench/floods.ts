import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { LevelTable } from "../../api/platform/table/level.ts";
import { storeLongGame } from "../kit/long-game.ts";
import { figure, median } from "./figures.ts";
import { signUpPair, startOurs } from "./ours.ts";
import { greedy, together } from "./play.ts";
import { dataFolder, jsonCaller } from "./process.ts";

const CLOCK_SECONDS = 5;
const LIMITED = { MATCHEM_RATE_LIMITS: "on", NODE_OPTIONS: "--max-old-space-size=256" };

/** Makes so many things, a few at a time. */
async function prepare(count, make) {
  const made = [];
  let begun = 0;
  await together(8, async () => {
    while (begun++ < count) made.push(await make());
  });
  return made;
}

/** How late a game's clock ran out, by the server's own times. */
async function lateness(call, token, { id, turn }) {
  for (; ; await sleep(250)) {
    const { events } = await call("GET", `/v1/games/${id}/events`, token);
    const timeout = events.find(({ type }) => type === "turnTimedOut");
    if (timeout) return Date.parse(timeout.at) - Date.parse(turn.deadline);
  }
}

/** A bystander plays on a connection of their own, and has clocks run out, during a flood. */
async function measure(title, server, flood) {
  const flooder = fork(new URL("flooder.ts", import.meta.url));
  await once(flooder, "message");
  const call = jsonCaller(server.url);
  const [token] = await signUpPair(call);
  const newGame = (more = {}) => call("POST", "/v1/games", token, { bots: ["easy"], ...more });
  let own = await newGame();
  // They run out in each of the flood's first seconds.
  const clocks = [];
  for (; clocks.length < 4; await sleep(1000))
    clocks.push(await newGame({ turnTimeoutSeconds: CLOCK_SECONDS }));
  await sleep(800);

  let statuses = null;
  flooder.once("message", (answered) => {
    statuses = answered;
  });
  flooder.once("exit", (code) => code && process.exit(code));
  flooder.send({ url: server.url, ...flood });
  const waits = [];
  let megabytes = 0;
  for (
    const end = performance.now() + 4000;
    !statuses || performance.now() < end;
    await sleep(50)
  ) {
    const sentAt = performance.now();
    const { game } = await call("POST", `/v1/games/${own.id}/moves`, token, greedy(own.you));
    waits.push(performance.now() - sentAt);
    own = game.turn ? game : await newGame();
    if (waits.length % 10 === 0) megabytes = Math.max(megabytes, server.megabytes());
  }
  const late = await Promise.all(clocks.map((game) => lateness(call, token, game)));
  await server.stop();
  const unexpected = statuses.find((status) => status !== 200 && status !== 429);
  if (unexpected) throw new Error(`The flood was answered ${unexpected}.`);
  const served = statuses.filter((status) => status === 200).length;
  if (served === 0) throw new Error("None of the flood was served.");
  console.log(
    `  ${title}: ${served} of ${statuses.length} served, and any others told to come back`,
  );
  console.log(
    `    a bystander's move: p50 ${figure(median(waits))} ms, slowest ${figure(Math.max(...waits))} ms, of ${waits.length}; a timeout at most ${figure(Math.max(...late))} ms late; ${figure(megabytes)} MB resident`,
  );
}

async function sortedLists() {
  const server = await startOurs(LIMITED);
  const [token] = await signUpPair(server.call);
  await prepare(990, () => server.call("POST", "/v1/games", token, { bots: ["easy"] }));
  // Making the games has used up the player's burst.
  await sleep(13_000);
  const path = "/v1/me/games?filter=turn&order=deadline&limit=1";
  await measure("900 sorted lists of 990 games at once", server, {
    method: "GET",
    paths: Array(900).fill(path),
    token,
  });
}

async function longRecords() {
  const folder = dataFolder();
  const table = await LevelTable.open(folder);
  const { id, version } = await storeLongGame(table, { handsToWin: 2, eventsACommit: 1 });
  await table.close();
  const server = await startOurs({ ...LIMITED, MATCHEM_DATA_DIR: folder });
  await measure(`40 reads a second of a record of ${figure(version)} events`, server, {
    method: "GET",
    paths: Array(200).fill(`/v1/games/${id}/record`),
    everyMs: 25,
  });
}

async function resignations() {
  const server = await startOurs(LIMITED);
  const { call } = server;
  const [host, quitter] = await signUpPair(call);
  const ids = await prepare(600, async () => {
    const { id, inviteCode } = await call("POST", "/v1/games", host, { rated: true });
    await call("POST", `/v1/games/${id}/join`, quitter, { inviteCode });
    return id;
  });
  await measure("600 rated games resigned at once", server, {
    method: "POST",
    paths: ids.map((id) => `/v1/games/${id}/resign`),
    token: quitter,
  });
}

export async function runFloods() {
  console.log("  One caller's flood, at a server with a heap of 256 MB:");
  await sortedLists();
  await longRecords();
  await resignations();
}
