import type { VNode } from "preact";
import * as m from "#messages/waiting";
import type { Game } from "../../../sdk/index.ts";
import { StartOffer } from "../../push/start-offer.tsx";
import { session } from "../../session/session.ts";
import { ActionButton } from "../../widgets/form.tsx";
import { startGame } from "./seating.ts";

/** What a player can do while their table waits for strangers. */
export function Looking({ game }: { readonly game: Game }): VNode | null {
  const present = session.value;
  if (!present) return null;
  const { handsToWin } = game.rules;
  return (
    <div class="buttons wide">
      <ActionButton
        class="primary"
        action={() => startGame(present, { bots: ["normal"], rules: { handsToWin } })}
      >
        {m.playBotMeanwhileButton()}
      </ActionButton>
      <StartOffer />
    </div>
  );
}
