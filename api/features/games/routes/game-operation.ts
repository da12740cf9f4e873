import type { Context } from "hono";
import type { ApiEnv, Operation, OperationSpec } from "../../../platform/contract/operation.ts";
import type { Handler } from "../../../platform/http/operation.ts";
import { authenticate, requestChecker } from "../../../platform/http/operation.ts";
import { respond } from "../../../platform/http/respond.ts";
import { fairQueue } from "../../../platform/limits/fair-queue.ts";
import { SECOND } from "../../../platform/time.ts";
import { noSuchGame } from "../access.ts";
import type { Game } from "../log/commit.ts";
import { gameLog } from "../log/game-log.ts";

interface AboutGame {
  /** Nothing has yet checked that the caller may see it. */
  readonly game: Game;
}

/** The longest that a change waits behind its own caller's flood of work for bots. */
const FLOOD_WAIT = SECOND;

/** An operation on `/v1/games/{id}`. The log is read while the token is, to save a round trip. */
export function gameOperation<const Spec extends OperationSpec>(
  spec: Spec,
  handle: NoInfer<Handler<Spec, AboutGame>>,
): Operation {
  const check = requestChecker(spec);
  const admit = authenticate(spec.access);
  async function answer(context: Context<ApiEnv>): Promise<Response> {
    const { services, param, header } = context.get("request");
    const load = (): Promise<Game | null> => gameLog(services).load(param("id"));
    const claimed = spec.access.claimedCaller(header("authorization"));
    const floods = spec.method !== "GET" && claimed && fairQueue(services).isFlooding(claimed);
    const loading = floods ? null : load();
    // Where the request is refused first, nobody awaits the log.
    loading?.catch(() => {});
    await admit(context, async () => {
      const request = check(context);
      // Only now is the caller known to be who they claim, so nobody can fill another's queue.
      if (floods) {
        services.admission?.stepAside();
        await fairQueue(services).run(claimed, services.now() + FLOOD_WAIT, () => {});
      }
      const game = await (loading ?? load());
      if (!game) throw noSuchGame();
      respond(context, await handle({ game, ...request }));
    });
    return context.res;
  }
  return { ...spec, handlers: [answer] };
}
