import { changeAccount } from "../../../api/features/players/account.ts";
import { withNameReplaced } from "../../../api/features/players/names.ts";
import { isMigrated, RECORD_KEY, recordIn } from "../../../api/migrations/record.ts";
import type { Club } from "../club.ts";
import { runCommand } from "../hosting/operator.ts";

/** Someone takes a new name, once or twice, or is given one by the host. */
export async function rename(club: Club): Promise<void> {
  const { rng } = club.world.injector;
  const player = rng.pick(club.everyone);
  for (const name of ["Dot Weaver", "Eli Brook"].slice(0, rng.pick([1, 1, 2]))) {
    await club.atSomePoint();
    if (rng.happens(0.3)) {
      // The host's command is refused while the migrations run.
      if (!isMigrated(recordIn(club.world.database.store.get(RECORD_KEY)))) continue;
      await runCommand(club.world, (services) =>
        changeAccount(
          services,
          player.id,
          (account) => withNameReplaced(account, name, services.now()),
          services.now(),
        ),
      );
      player.names.push(name);
      player.namesErased = player.names.length - 1;
    } else {
      const { status } = await player.ask("PATCH", "/v1/me", { name });
      // A ban may have refused the repeat of a request that had landed.
      if (
        status === 200 ||
        player.intents.some(({ body, inDoubt }) => body?.name === name && inDoubt)
      )
        player.names.push(name);
    }
  }
}
