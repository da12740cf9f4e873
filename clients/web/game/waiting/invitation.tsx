import type { VNode } from "preact";
import * as m from "#messages/invitation";
import type { Game } from "../../../sdk/index.ts";
import { peopleAt, withInvitees } from "../../../viewer/invitees.ts";
import { dropFragment, navigate, playerPath } from "../../browser/address.ts";
import { noteGone } from "../../live/lists.ts";
import { Mat } from "../../mat/mat.tsx";
import { SeatName } from "../../mat/seat-name.tsx";
import { BlockWarning } from "../../moderation/block-warning.tsx";
import { PeopleButton } from "../../moderation/people-button.tsx";
import { StrangerWarning } from "../../moderation/stranger-warning.tsx";
import { Terms } from "../../rules/terms.tsx";
import { NameForm } from "../../session/name-form.tsx";
import { OtherAccount } from "../../session/other-account.tsx";
import { api, type Session, session } from "../../session/session.ts";
import { ActionButton } from "../../widgets/form.tsx";
import { Name, PlayerName } from "../../widgets/name.tsx";
import { showNotice } from "../../widgets/notice.tsx";
import { Page } from "../../widgets/page.tsx";
import { useNames } from "../feed/use-names.ts";
import { GameName } from "../game-name.tsx";
import { joinGame } from "./seating.ts";

interface Props {
  readonly game: Game;
  readonly inviteCode: string | undefined;
  /** The viewer had a seat here while this page was open. */
  readonly lostSeat: boolean;
  readonly onChanged: () => void;
}

/** A waiting game, to someone who may sit down at it. */
export function Invitation({ game, inviteCode, lostSeat, onChanged }: Props): VNode {
  const present = session.value;
  const reserved = game.seats.find(({ invited }) => invited && invited === present?.player.id);
  const open = game.seats.find(({ player, bot, invited }) => !player && !bot && !invited);
  const names = useNames(game.seats.flatMap(({ player, invited }) => (!player && invited) || []));
  const seats = withInvitees(game.seats, names);
  const host = game.organizer ? (
    <PlayerName of={game.organizer} />
  ) : (
    <SeatName seats={seats} seat={0} you={null} />
  );

  async function join(joiner: Session): Promise<void> {
    // Refresh after a refusal too, since it means that the game has changed.
    await joinGame(joiner, game, inviteCode)
      .then(() => dropFragment())
      .finally(onChanged);
  }

  async function decline(): Promise<void> {
    await api().leaveGame(game.id);
    noteGone(game.id);
    navigate("/");
  }

  /**
   * Blocking the host declines the invitation, so this goes to their profile, to report or unblock.
   */
  function onBlocked({ id }: { readonly id: string }): void {
    if (!reserved || id !== (game.organizer ?? game.seats[0]?.player)?.id) return;
    navigate(playerPath(id));
    showNotice({ text: m.hostBlocked() });
  }

  return (
    <Page title={m.title()} bare>
      <div class="lounge">
        <section class="panel">
          <GameName of={game.name} />
          {lostSeat && !game.removed && (
            <p role="alert" class="warning">
              {m.youLeft()}
            </p>
          )}
          <h2>
            {game.removed
              ? m.hostsThisTable({ host })
              : game.rematchOf && reserved
                ? m.wantsRematch({ host })
                : m.invitesYou({ host })}
          </h2>
          {reserved && <StrangerWarning gameId={game.id} />}
          <Terms game={game} />
          {game.removed ? (
            <p role="alert" class="warning">
              {m.youWereRemoved()}
            </p>
          ) : !reserved && !open ? (
            <p>{m.noSeatFree()}</p>
          ) : present ? (
            <BlockWarning people={peopleAt(game)}>
              <div class="buttons wide">
                <ActionButton class="primary" action={() => join(present)}>
                  <span>{m.joinAsButton({ name: <Name of={present.player.name} /> })}</span>
                </ActionButton>
                {reserved && <ActionButton action={decline}>{m.declineButton()}</ActionButton>}
              </div>
            </BlockWarning>
          ) : (
            <NameForm onSignedUp={join}>
              <button type="submit" class="primary">
                {m.joinButton()}
              </button>
            </NameForm>
          )}
          <PeopleButton game={game} onBlocked={onBlocked} />
          {!present && <OtherAccount />}
        </section>
        <Mat view={{ ...game, seats }} bottom={(reserved ?? open)?.seat ?? 0} away={game.seats} />
      </div>
    </Page>
  );
}
