import type { VNode } from "preact";
import * as m from "#messages/waiting";
import type { View } from "../../../../engine/index.ts";
import type { Game } from "../../../sdk/index.ts";
import { peopleAt, withInvitees } from "../../../viewer/invitees.ts";
import { isReserved } from "../../../viewer/lists.ts";
import { gamePath, navigate } from "../../browser/address.ts";
import { ROOT_URL } from "../../browser/root.ts";
import { fillSeatIfEmpty } from "../../hosting/fill-seat.ts";
import { hosts as isHost, organizes } from "../../hosting/host.ts";
import { HostTools } from "../../hosting/host-tools.tsx";
import { noteGame, noteGone } from "../../live/lists.ts";
import { Mat } from "../../mat/mat.tsx";
import { SeatName } from "../../mat/seat-name.tsx";
import { BlockWarning } from "../../moderation/block-warning.tsx";
import { PeopleButton } from "../../moderation/people-button.tsx";
import { PushOffer } from "../../push/push-offer.tsx";
import { Terms } from "../../rules/terms.tsx";
import { api } from "../../session/session.ts";
import { Talk } from "../../talk/talk.tsx";
import { CopyField } from "../../widgets/copy-field.tsx";
import { ConfirmButton } from "../../widgets/dialog.tsx";
import { messageOf } from "../../widgets/failure.ts";
import { ActionButton, Fault } from "../../widgets/form.tsx";
import { Page } from "../../widgets/page.tsx";
import { When } from "../../widgets/time.tsx";
import { assignmentOf } from "../assignment-words.ts";
import { Departures, departuresIn } from "../departures.tsx";
import type { Feed } from "../feed/use-feed.ts";
import { useNames } from "../feed/use-names.ts";
import { GameName } from "../game-name.tsx";
import { Looking } from "./looking.tsx";

interface Props {
  readonly game: Game;
  readonly view: View;
  readonly feed: Feed;
}

export function WaitingRoom({ game, view, feed }: Props): VNode {
  const empty = view.seats.filter(({ player, bot }) => !player && !bot);
  const link = ROOT_URL + gamePath(game.id);
  const hosts = isHost(game);
  const watches = !hosts && !view.you;
  const looking = !!game.quick && !!view.you;
  const alone = view.seats.every(({ player, seat }) => !player || seat === view.you?.seat);
  const { expiresAt } = feed.game;
  const last = feed.timeline.at(-1)?.event;
  const departures = departuresIn(feed.timeline);
  const decliners = departures.flatMap(({ declined }) => declined ?? []);
  const names = useNames([...empty.flatMap(({ invited }) => invited ?? []), ...decliners]);
  const seats = withInvitees(view.seats, names);
  const { rematchOf } = game;
  const missing = departures.flatMap(({ seat, seats, declined }) => {
    const invite = declined ?? seats[seat]?.player?.id;
    const moved = invite && peopleAt(view).includes(invite);
    const exists = declined ? names.has(declined) : !seats[seat]?.player?.deleted;
    return invite && exists && !moved ? { seat, invite } : [];
  });

  /** At the same table, so that those who have accepted keep their seats. */
  async function askAgain(): Promise<void> {
    for (const { seat, invite } of missing) await fillSeatIfEmpty(game.id, seat, { invite });
    feed.take();
  }

  async function leave(): Promise<void> {
    if (organizes(game)) noteGame((await api().cancelGame(game.id)).game);
    else {
      await api().leaveGame(game.id);
      noteGone(game.id);
    }
    navigate("/");
  }

  return (
    <Page title={m.title()} bare>
      <div class="lounge">
        <section class="panel">
          <GameName of={game.name} />
          <h2 aria-live="polite">{m.waitingForMore({ count: empty.length })}</h2>
          <Departures departures={departures} names={names} />
          {last?.type === "seatAssigned" && <p role="status">{assignmentOf(last)}</p>}
          {hosts && rematchOf && missing.length > 0 && (
            <BlockWarning people={missing.map(({ invite }) => invite)}>
              <ActionButton action={askAgain}>{m.askRematchAgainButton()}</ActionButton>
            </BlockWarning>
          )}
          {seats
            .filter((seat) => isReserved(seat) && "invitee" in seat)
            .map(({ seat }) => (
              <p key={seat}>
                {m.invitedHasNotAnswered({
                  name: <SeatName seats={seats} seat={seat} you={null} />,
                })}
              </p>
            ))}
          <Fault>{feed.error ? messageOf(feed.error) : ""}</Fault>
          {watches ? (
            <p>{m.youAreWatching()}</p>
          ) : looking ? (
            <>
              <p>{m.nextPersonSitsHere()}</p>
              <Looking game={game} />
            </>
          ) : empty.some(({ invited }) => invited === null) ? (
            <>
              <p>{m.sendThisLink()}</p>
              <CopyField
                label={m.inviteLinkLabel()}
                value={game.inviteCode ? `${link}#invite=${game.inviteCode}` : link}
                share
              />
            </>
          ) : (
            <>
              <p>{m.seatsAreSaved()}</p>
              {game.visibility === "public" && (
                <CopyField label={m.watchLinkLabel()} value={link} share />
              )}
            </>
          )}
          {expiresAt && (
            <p class="quiet">{m.closesUnlessFilled({ inSomeTime: <When at={expiresAt} /> })}</p>
          )}
          <Terms game={game} />
          {hosts && !(looking && alone) && <HostTools seats={seats} feed={feed} />}
          <Talk game={feed.game} />
          {looking && (alone || !hosts) ? (
            <ActionButton action={leave}>{m.stopWaitingButton()}</ActionButton>
          ) : (
            !watches && (
              <>
                {view.you && !looking && <PushOffer />}
                <ConfirmButton
                  label={hosts ? m.cancelButton() : m.leaveButton()}
                  question={hosts ? m.cancelQuestion() : m.leaveQuestion()}
                  yes={hosts ? m.cancelYes() : m.leaveYes()}
                  action={leave}
                >
                  <p>{hosts ? m.cancelNote() : m.leaveNote()}</p>
                </ConfirmButton>
              </>
            )
          )}
          <PeopleButton game={{ ...game, seats: view.seats }} />
        </section>
        <Mat view={{ ...view, seats }} bottom={view.you?.seat ?? 0} away={feed.game.seats} />
      </div>
    </Page>
  );
}
