import type { VNode } from "preact";
import * as m from "#messages/noAccess";
import type { Game } from "../../../sdk/index.ts";
import { LanguageChoice } from "../../language/language-choice.tsx";
import { PeopleButton } from "../../moderation/people-button.tsx";
import { KeyForm } from "../../session/key-form.tsx";
import { RecoveryOffer } from "../../session/recovery-key.tsx";
import { session } from "../../session/session.ts";
import { Link } from "../../widgets/link.tsx";
import { Name } from "../../widgets/name.tsx";
import { Page } from "../../widgets/page.tsx";

const LEADS = {
  lostSeat: [m.seatLost(), m.seatLostWhy()],
  removed: [m.seatLost(), m.removedWhy()],
  declined: [m.declined(), m.declinedAdvice()],
  replaced: [m.linkReplaced(), m.linkReplacedAdvice()],
  started: [m.started(), m.startedWhy()],
  cancelled: [m.cancelled(), m.cancelledAdvice()],
  offerEnded: [m.offerEnded(), m.offerEndedWhy()],
  endedWatch: [m.watchEnded(), m.watchEndedAdvice()],
  closedInvitation: [m.invitationClosed(), m.invitationClosedAdvice()],
  badInvitation: [m.badInvitation(), m.badInvitationAdvice()],
} as const;

export type NoAccessReason = keyof typeof LEADS;

/** The mat has worked these out. To the server the reader is a stranger, whose report can't name the game. */
const UNKNOWN_TO_SERVER: readonly unknown[] = ["lostSeat", "endedWatch", "closedInvitation"];

interface Props {
  readonly reason?: NoAccessReason | undefined;
  /** As it was last shown, so that its people can still be blocked or reported. */
  readonly game?: Game | undefined;
}

export function NoAccessScreen({ reason, game }: Props): VNode {
  const player = session.value?.player;
  return (
    <Page title={reason ? m.notOpenTitle() : m.signInTitle()} narrow>
      <section class="panel">
        {reason && (
          <p>
            <strong>{LEADS[reason][0]}</strong> {LEADS[reason][1]}
          </p>
        )}
        {game && <PeopleButton game={game} namesGame={!UNKNOWN_TO_SERVER.includes(reason)} />}
        {player ? (
          <p>{m.signedInWithoutSeat({ name: <Name of={player.name} /> })}</p>
        ) : (
          <p>{m.unknownBrowser()}</p>
        )}
        <RecoveryOffer />
        <KeyForm />
        {!player && <LanguageChoice />}
      </section>
      <Link to="/">{player ? m.backLink() : m.newHereLink()}</Link>
    </Page>
  );
}
