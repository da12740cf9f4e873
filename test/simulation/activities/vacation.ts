import { DAY, HOUR, iso } from "../../../api/platform/time.ts";
import type { Club } from "../club.ts";

/** One player or all go away, now or with a deadline near, and may come back early. */
export async function goOnVacation(club: Club): Promise<void> {
  const { rng, clock } = club.world.injector;
  const atHome = club.players.filter(({ awayUntil }) => !awayUntil);
  const leavers = rng.happens(0.5) ? atHome : [rng.pick(atHome)];
  await Promise.all(
    leavers.map(async (player) => {
      await club.atSomePoint();
      if (rng.happens(0.3)) await clock.sleep(rng.below(1.2 * DAY));
      const length = rng.between(HOUR, 1.5 * DAY);
      await player.ask("PUT", "/v1/me/vacation", { until: iso(clock.now + length) });
      if (rng.happens(0.7)) return;
      await clock.sleep(rng.below(rng.pick([300, length])));
      await player.ask("DELETE", "/v1/me/vacation");
    }),
  );
}
