import type { VNode } from "preact";
import * as m from "#messages/cancelled";
import type { CancelReason, View } from "../../../engine/index.ts";
import type { Game } from "../../sdk/index.ts";
import { gamePath, tournamentPath } from "../browser/address.ts";
import { type Subject, subjectOf } from "../mat/subject.tsx";
import { PeopleButton } from "../moderation/people-button.tsx";
import { session } from "../session/session.ts";
import { Talk } from "../talk/talk.tsx";
import { ActionButton } from "../widgets/form.tsx";
import { Link } from "../widgets/link.tsx";
import { Name } from "../widgets/name.tsx";
import { Page } from "../widgets/page.tsx";
import { whyCancelled } from "./cancellation-words.ts";
import { GameName } from "./game-name.tsx";
import { playSomeone } from "./waiting/seating.ts";

interface Props {
  readonly game: Game;
  readonly view: View;
  readonly reason: CancelReason | undefined;
  /** The seat of the player who called it off. */
  readonly seat: number | undefined;
}

export function Cancelled({ game, view, reason, seat }: Props): VNode {
  const { rematchOf, rules, turnTimeoutSeconds, rated } = game;
  const looksAgain = game.quick && view.you && session.value;
  const subject = (of: number): Subject => subjectOf(view.seats, of, view.you?.seat ?? null);
  return (
    <Page title={m.title()} narrow>
      <section class="panel">
        <GameName of={game.name} />
        <p role="status">
          {whyCancelled({ ...game, ...view }, reason) ?? m.calledOffBeforeStart(subject(0))}
          {reason === "stalled" && seat !== undefined && <> {m.askedToCallOff(subject(seat))}</>}
        </p>
        {looksAgain && (
          <ActionButton
            class="primary"
            action={() =>
              playSomeone(looksAgain, {
                players: view.seats.length,
                rules,
                turnTimeoutSeconds,
                rated,
              })
            }
          >
            {m.lookAgainButton()}
          </ActionButton>
        )}
        {game.tournament && (
          <Link to={tournamentPath(game.tournament.id)} class="button primary">
            <span>{m.backToTournament({ name: <Name of={game.tournament.name} /> })}</span>
          </Link>
        )}
        <Link to="/new" class={looksAgain || game.tournament ? "button" : "button primary"}>
          {m.newGameButton()}
        </Link>
        {rematchOf && <Link to={gamePath(rematchOf)}>{m.backToEarlierGame()}</Link>}
        <Talk game={game} />
        <PeopleButton game={game} />
      </section>
    </Page>
  );
}
