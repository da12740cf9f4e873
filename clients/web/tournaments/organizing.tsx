import type { VNode } from "preact";
import * as m from "#messages/tournaments";
import type { Tournament } from "../../sdk/index.ts";
import { api } from "../session/session.ts";
import { ConfirmButton } from "../widgets/dialog.tsx";
import { changing } from "./use-tournament.ts";

interface Props {
  readonly tournament: Tournament;
}

export function StartButton({ tournament: { id, entrantCount, minEntrants, you } }: Props): VNode {
  if (entrantCount < minEntrants)
    return <p class="quiet">{m.startNeedsEntrants({ count: minEntrants })}</p>;
  return (
    <div class="buttons wide">
      <ConfirmButton
        label={m.startButton()}
        question={m.startQuestion({ count: entrantCount })}
        yes={m.startYes()}
        harmless
        action={() => changing(id, api().startTournament(id))}
      >
        <p>
          {m.startNote()}
          {you?.entered && ` ${m.startAsEntrantNote()}`}
        </p>
      </ConfirmButton>
    </div>
  );
}

export function CancelButton({ tournament: { id, status, game } }: Props): VNode {
  return (
    <ConfirmButton
      label={m.cancelButton()}
      question={m.cancelQuestion()}
      yes={m.cancelYes()}
      action={() => changing(id, api().cancelTournament(id))}
    >
      <p>
        {m.cancelNote()}
        {status === "playing" && ` ${m.cancelOpenGamesNote()}`}
        {status === "playing" && game.rated && ` ${m.cancelRatedNote()}`}
      </p>
    </ConfirmButton>
  );
}
