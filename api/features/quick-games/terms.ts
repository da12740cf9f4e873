import type { GameSettings, Player } from "../../../engine/index.ts";
import { cardsOf } from "../../../engine/index.ts";
import type { Infer } from "../../platform/http/schema.ts";
import { named } from "../../platform/http/schema.ts";
import { digest } from "../../platform/ids.ts";
import type { GameOptions } from "../games/log/commit.ts";
import { newGame } from "../games/schemas/requests.ts";
import { requestedSettings } from "../games/seating/new-game.ts";
import { waitSecondsFor } from "../games/seating/waiting-limit.ts";

export const quickRequest = named("QuickGame", () => {
  const terms = newGame().pick({
    players: true,
    turnTimeoutSeconds: true,
    rated: true,
    rules: true,
    entropy: true,
  });
  return terms.extend({
    players: terms.shape.players.meta({ description: "Seats in all.", default: 2 }),
  });
});

export type QuickRequest = Infer<typeof quickRequest>;

export interface Terms {
  /** The same for all who would play the same game, however they spelled it. */
  readonly id: string;
  readonly settings: GameSettings;
  readonly options: GameOptions;
}

export function termsOf(request: QuickRequest, player: Player): Terms {
  const settings = requestedSettings({ ...request, visibility: "public" }, player);
  const { players, turnTimeoutSeconds: clock, rules } = settings;
  const rated = request.rated ?? false;
  const played = [players, clock, rated, { ...rules, deck: cardsOf(rules.deck) }];
  return {
    id: digest(JSON.stringify(played), 22),
    settings,
    options: { rated, waitSeconds: waitSecondsFor(clock), quick: true },
  };
}
