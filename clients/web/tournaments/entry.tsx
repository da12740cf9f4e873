import type { VNode } from "preact";
import * as m from "#messages/tournaments";
import type { Tournament } from "../../sdk/index.ts";
import { tournamentPath } from "../browser/address.ts";
import { ROOT_URL } from "../browser/root.ts";
import { useBlocked } from "../moderation/blocks.ts";
import { PushOffer } from "../push/push-offer.tsx";
import { NameForm } from "../session/name-form.tsx";
import { OtherAccount } from "../session/other-account.tsx";
import { api, type Session, session } from "../session/session.ts";
import { CopyField } from "../widgets/copy-field.tsx";
import { ActionButton } from "../widgets/form.tsx";
import { Name } from "../widgets/name.tsx";
import { listOfNodes, momentOf } from "../widgets/words.ts";
import type { Named } from "./names.tsx";
import { changing } from "./use-tournament.ts";
import { gamesAtOnce } from "./wording.ts";

interface Props {
  readonly tournament: Tournament;
  readonly inviteCode: string | undefined;
  readonly named: Named;
}

/** A block changes no pairing, so whoever blocked is told while they can still stay out. */
function Blocked({ tournament: { you, organizer }, named }: Omit<Props, "inviteCode">): VNode {
  const { people } = useBlocked({ read: !!you && !you.organizes });
  const blocked = you?.blocked ?? [];
  return (
    <>
      {people?.some(({ id }) => id === organizer.id) && (
        <p role="alert" class="warning">
          {m.blockedOrganizer({ name: <Name of={organizer.name} /> })}
        </p>
      )}
      {blocked.length > 0 && (
        <p role="alert" class="warning">
          {m.blockedEntrants({
            count: blocked.length,
            names: <>{listOfNodes(blocked.map(named))}</>,
          })}
        </p>
      )}
    </>
  );
}

/** A tournament that hasn't started: what entering means, and the way in. */
export function Entry({ tournament, inviteCode, named }: Props): VNode {
  const { id, you, startsAt, expiresAt, entrantCount, maxEntrants } = tournament;
  const present = session.value;
  const full = entrantCount >= maxEntrants;

  const enter = ({ token }: Session): Promise<void> =>
    changing(id, api(token).joinTournament(id, { inviteCode }));

  if (you?.removed) return <p role="status">{m.closedAsRemoved()}</p>;
  return (
    <>
      <p>
        {startsAt
          ? m.startsByItself({
              organizer: you?.organizes ? "you" : "other",
              moment: momentOf(startsAt),
            })
          : you?.organizes
            ? expiresAt
              ? m.startItBefore({ moment: momentOf(expiresAt) })
              : m.startItWhenReady()
            : m.startsWhenOrganizerSays()}{" "}
        {(you?.entered || !full) && <strong>{gamesAtOnce(tournament)}</strong>}
      </p>
      <Blocked tournament={tournament} named={named} />
      <div role="status">{you?.entered && <p class="entered">{m.youAreIn()}</p>}</div>
      {you?.entered ? (
        <div class="buttons">
          <PushOffer />
          <ActionButton action={() => changing(id, api().leaveTournament(id))}>
            {m.withdrawButton()}
          </ActionButton>
        </div>
      ) : full ? (
        <p>{m.isFull()}</p>
      ) : present ? (
        <div class="buttons wide">
          <ActionButton class={you?.organizes ? "" : "primary"} action={() => enter(present)}>
            <span>{m.enterAsButton({ name: <Name of={present.player.name} /> })}</span>
          </ActionButton>
        </div>
      ) : (
        <NameForm onSignedUp={enter}>
          <button type="submit" class="primary">
            {m.enterButton()}
          </button>
        </NameForm>
      )}
      {!present && <OtherAccount />}
      {(you?.entered || you?.organizes) && (
        <CopyField
          label={m.entryLinkLabel()}
          value={ROOT_URL + tournamentPath(id, tournament.inviteCode)}
          share
        />
      )}
    </>
  );
}
