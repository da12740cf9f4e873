import assert from "node:assert/strict";
import { SECOND } from "../../../api/platform/time.ts";
import { isWholeFeed } from "../checks/streams.ts";
import type { Answer, Client } from "../client.ts";
import type { Club } from "../club.ts";
import { SKEW } from "../world/uptime.ts";

const WAIT_SECONDS = 8;
const MOST_REQUESTS = 12;

/** A server that shares its table looks once a second, and its calls take some time. */
const PROMPTLY = 2 * SECOND;

/** While none of these strikes, nothing excuses a late answer. */
const DELAYS = [
  "call fails",
  "call is slow",
  "write lands, but reports failure",
  "write lands, and the SDK repeats it",
  "write reports failure, and lands later",
  "table throttles",
  "worker dies",
  "power fails",
  "retries",
];

/** The clock puts the servers' timers off while nothing else waits, so this keeps it ticking. */
async function askWhileTicking({ world }: Club, reader: Client, path: string): Promise<Answer> {
  let answer: Answer | undefined;
  const asking = reader.ask("GET", path).then((given) => {
    answer = given;
  });
  while (!answer) {
    await world.uptime.restored();
    await Promise.race([asking, world.injector.clock.sleep(SECOND / 2)]);
  }
  return answer;
}

/** Someone follows a game by held requests. They get its feed, each event promptly, and none from after their ban. */
export async function holdFeed(club: Club, id: string, reader: Client): Promise<void> {
  const { injector, uptime } = club.world;
  const setbacks = () =>
    DELAYS.reduce((sum, what) => sum + (injector.tally[what] ?? 0), uptime.outages.length);
  const seen = [];
  club.checks.push((games) => {
    isWholeFeed(
      seen,
      games.find((game) => game.id === id),
      reader.id,
    );
  });

  for (let asked = 0, empty = 0; asked < MOST_REQUESTS && empty < 2; asked++) {
    const before = setbacks();
    const path = `/v1/games/${id}/events?after=${seen.length}&wait=${WAIT_SECONDS}`;
    const { status, body, sentAt, at } = await askWhileTicking(club, reader, path);
    if (status !== 200) return;
    const [first, last] = [body.events[0], body.events.at(-1)];
    seen.push(...body.events);
    if (!first) empty++;
    if (reader.ban && at < reader.ban.until)
      assert(!(last?.seq > reader.ban.versions.get(id)), "A held feed reached a banned player.");
    if (/gameFinished|gameCancelled/.test(last?.type)) return;
    // On AWS no request is held, and the answer says how long to pause.
    if (body.pollAfterMs > 0) await injector.clock.sleep(body.pollAfterMs);
    else if (first && Date.parse(first.at) > sentAt + SKEW && setbacks() === before) {
      const late = at - Date.parse(first.at);
      assert(late < PROMPTLY, `A held feed was answered ${late} ms after its event.`);
      injector.count("held feeds woken");
    }
  }
}
