import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import * as m from "#messages/waiting";
import type { Game } from "../../../sdk/index.ts";
import { gamePath, navigate } from "../../browser/address.ts";
import { StartOffer } from "../../push/start-offer.tsx";
import { type Session, session } from "../../session/session.ts";
import { ActionButton } from "../../widgets/form.tsx";
import { createGame } from "./seating.ts";

/** What a player can do while their table waits for strangers. */
export function Looking({ game }: { readonly game: Game }): VNode | null {
  const stillLooking = useRef(true);
  useLayoutEffect(
    () => () => {
      stillLooking.current = false;
    },
    [],
  );

  async function playBot(player: Session): Promise<void> {
    const { handsToWin } = game.rules;
    const { id } = await createGame(player, { bots: ["normal"], rules: { handsToWin } });
    // Where a stranger has sat down meanwhile, their game comes first: its clock is running.
    if (stillLooking.current) navigate(gamePath(id));
  }

  const present = session.value;
  if (!present) return null;
  return (
    <div class="buttons wide">
      <ActionButton class="primary" action={() => playBot(present)}>
        {m.playBotMeanwhileButton()}
      </ActionButton>
      <StartOffer />
    </div>
  );
}
