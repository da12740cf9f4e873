import { expect, test } from "vitest";
import { FEATURES } from "../../../../api/app.ts";
import { gameJobs } from "../../../../api/features/clocks/game-jobs.ts";
import { commitKey } from "../../../../api/features/games/log/commit.ts";
import { deliveries } from "../../../../api/features/notifications/delivery.ts";
import { RUNNERS, Runners } from "../../../../api/platform/jobs/runners.ts";

const id = (name) => String(name).padStart(22, "_").replaceAll("_", "x");
const delivery = (player, webhook, number) =>
  deliveries.key({ player: id(player), webhook: id(webhook), id: `msg_${number}` });

test("a crowd of players with hanging receivers leaves runners for other players, and for clocks", () => {
  const started = [];
  const runners = new Runners(FEATURES, (key) => new Promise(() => started.push(key.pk)));
  for (let player = 0; player < 200; player++) {
    for (let number = 0; number < 20; number++)
      runners.add(delivery(player, `w${number % 3}`, number));
  }
  expect(started).toHaveLength(200 + RUNNERS.furtherOutbound);
  expect(started.filter((pk) => pk.includes(`#${id(0)}#`))).toHaveLength(RUNNERS.perOwner);
  const others = [delivery("ada", "w", 1), gameJobs.key({ game: id("game"), job: "clock" })];
  for (const key of others) runners.add(key);
  expect(started.slice(-2)).toEqual(others.map(({ pk }) => pk));
});

test("a clock starts at once, however much bookkeeping waits", () => {
  const started = [];
  const runners = new Runners(FEATURES, (key) => new Promise(() => started.push(key)));
  for (let game = 0; game < 2000; game++) runners.add(commitKey(id(game), 1));
  const clock = gameJobs.key({ game: id("game"), job: "clock" });
  runners.add(clock);
  expect(started.slice(RUNNERS.bookkeeping)).toEqual([clock]);
});
