import { MINUTE } from "../../../api/platform/time.ts";
import { RECHECK_MS } from "../../../clients/sdk/live/catch-up.ts";
import { monitoringDollars } from "./monitoring.ts";
import { dollarsFor, PRICES, secondsOf } from "./prices.ts";
import { average, total } from "./workload.ts";

/** One player's day, assumed: a session at the mat, and a few looks at the home screen. */
export const DAY = { moves: 30, secondsAMove: 20, homeVisits: 3, peakToAverage: 3 };

/** What the mat asks for when it is opened afresh and shows home for a minute, beside its stream. */
const VISIT = { files: 3, ownReads: 12, lobbyReads: 2, minutes: 1 };

/** What it asks for to open a game, and how often it checks for a lost frame in the game and in its list. */
const GAME = { reads: 6, recheckEveryMs: RECHECK_MS, listEveryMs: 15 * MINUTE };

/** AWS's list prices for what a month adds to the requests. */
const MONTHLY = { gbStored: 0.45, gbOut: 0.09, gbLogged: 0.5 };
const LOG_BYTES = 450;

/** Lambda keeps up to five long polls of 20 s open on an empty queue. */
const IDLE_POLLS_A_MINUTE = 15;

/** An account serves this many requests a second for each unit of its concurrency, however short they are. */
const REQUESTS_A_UNIT = 10;

const [DAYS, MINUTES] = [30, 30 * 24 * 60];

/** The tab is open through the opponent's moves too. */
const PLAYING_MS = 2 * DAY.moves * DAY.secondsAMove * 1000;
const SOCKET_MINUTES = PLAYING_MS / MINUTE + DAY.homeVisits * VISIT.minutes;

/** The invocations that one player causes in a day: samples of each kind, and how many times over. */
function playersDay({ all, moves, labelled, streamsOpened }) {
  const times = (count: number, samples) => ({ samples, times: count / samples.length });
  const file = { ...labelled("tab: list")[0], calls: 0, roundTrips: 0, reads: 0, bytesOut: 20_000 };
  const rechecks =
    Math.ceil(PLAYING_MS / GAME.recheckEveryMs) + Math.ceil(PLAYING_MS / GAME.listEveryMs);
  return {
    play: { samples: all, times: DAY.moves / moves.length },
    feed: times(GAME.reads + rechecks, labelled("tab: game")),
    streams: { samples: labelled("tab: stream"), times: DAY.homeVisits / streamsOpened },
    lists: times(DAY.homeVisits * VISIT.ownReads, labelled("tab: list")),
    lobby: times(DAY.homeVisits * VISIT.lobbyReads, labelled("tab: lobby")),
    files: times(DAY.homeVisits * VISIT.files, [file]),
  };
}

function daily(parts, figure): number {
  return total(parts, ({ samples, times }) => times * total(samples, figure));
}

const isRequest = ({ name }) => Number(name === "api");

/** A month in which nobody plays. `sweep` is one metered sweep, with its heartbeat. */
export function idleMonth(sweep, monitoring) {
  return {
    "Sweep and idle queue":
      MINUTES * (dollarsFor([sweep]) + IDLE_POLLS_A_MINUTE * PRICES.sqsRequest),
    "Alarms, metrics, dashboard": monitoringDollars(monitoring, sweep.metrics),
    Logs: ((MINUTES * LOG_BYTES) / 1e9) * MONTHLY.gbLogged,
  };
}

export function monthAt(players: number, played, monitoring) {
  const { Logs: idleLogs, ...idle } = idleMonth(played.labelled("sweep")[0], monitoring);
  const day = playersDay(played);
  const { play, feed, streams, ...home } = day;
  const monthly = (parts, figure) => players * DAYS * daily(parts, figure);
  const dollars = (...parts) => monthly(parts, (made) => dollarsFor([made]));
  const everything = Object.values(day);
  const storedBytes = (players * DAYS * DAY.moves * played.storedBytes) / played.moves.length;
  return {
    ...idle,
    ...(players > 0 && { "Alarms, metrics, dashboard": monitoringDollars(monitoring) }),
    "Moves, webhooks and frames": dollars(play),
    "Opening streams, and their minutes":
      dollars(streams) + players * DAYS * SOCKET_MINUTES * PRICES.socketMinute,
    "Open games' rechecks": dollars(feed),
    "Home screen and files": dollars(...Object.values(home)),
    "A month's games, stored": (storedBytes / 1e9) * MONTHLY.gbStored,
    "Bodies sent": (monthly(everything, "bytesOut") / 1e9) * MONTHLY.gbOut,
    Logs: idleLogs + ((monthly(everything, () => 1) * LOG_BYTES) / 1e9) * MONTHLY.gbLogged,
  };
}

/** How many daily players fill each limit in the busiest hour, lowest first. */
export function limitsMet(played) {
  const day = playersDay(played);
  const peak = (figure, parts = Object.values(day)) =>
    (daily(parts, figure) * DAY.peakToAverage) / 86_400;
  const [requests, seconds] = [peak(isRequest), peak((made) => secondsOf(made))];
  const invocations = peak(() => 1);
  const busy = (name, sideBySide) =>
    peak((made) => (made.name === name ? secondsOf(made, sideBySide) : 0));
  const lobbyUnits = average(played.labelled("tab: lobby"), "reads") - 1;
  const limits = {
    "requestsPerSecond, 100": 100 / requests,
    "jobConcurrency, 2, at batches of ten": 2 / busy("jobs", 10),
    "jobConcurrency, 2, for one shard of the stream": 2 / busy("react", 6),
    "Lambda's 10 invocations for each of a new table's 4 shards": 40 / busy("react", 6),
    "Lambda concurrency of a new account, 10": 10 / seconds,
    "Lambda requests of a new account, 100 a second": (10 * REQUESTS_A_UNIT) / invocations,
    "Lambda requests at a concurrency of 1,000, 10,000 a second":
      (1000 * REQUESTS_A_UNIT) / invocations,
    "HTTP API requests, 10,000 a second": 10_000 / requests,
    "The table's read units, 40,000 a second": 40_000 / peak("reads"),
    "Lambda concurrency, 1,000": 1000 / seconds,
    "The table's write units, 40,000 a second": 40_000 / peak("writes"),
    "The lobby's key, 3,000 read units a second": 3000 / peak(() => lobbyUnits, [day.lobby]),
    // Each job enters the index and leaves it.
    "dueShards, 16, at 1,000 write units a second each":
      16_000 / peak(({ messages }) => 2 * messages),
  };
  return {
    requestsADay: daily(Object.values(day), isRequest),
    pollsADay: daily([day.feed], isRequest),
    limits: Object.entries(limits).sort(([, a], [, b]) => a - b),
  };
}
