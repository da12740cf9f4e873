import type { VNode } from "preact";
import * as m from "#messages/tournaments";
import type { Tournament } from "../../sdk/index.ts";
import { adoptStyles } from "../browser/styles.ts";
import { isHidden } from "../game/waiting/no-access.tsx";
import { Terms } from "../rules/terms.tsx";
import { RecoveryOffer } from "../session/recovery-key.tsx";
import { api, playerId } from "../session/session.ts";
import { ConfirmButton } from "../widgets/dialog.tsx";
import { messageOf } from "../widgets/failure.ts";
import { Fault } from "../widgets/form.tsx";
import { Name, PlayerName } from "../widgets/name.tsx";
import { Page, PendingPage } from "../widgets/page.tsx";
import { Bracket } from "./bracket.tsx";
import { ClosedScreen } from "./closed-screen.tsx";
import { Entrants } from "./entrants.tsx";
import { Entry } from "./entry.tsx";
import { Groups } from "./groups.tsx";
import { type Named, useNamed } from "./names.tsx";
import { CancelButton, StartButton } from "./organizing.tsx";
import { Standings } from "./standings.tsx";
import styles from "./tournament.css";
import { isDecided, isOngoing } from "./tournament.ts";
import { changing, useTournament } from "./use-tournament.ts";
import { CANCELLED_BECAUSE, FORMAT_NAMES, howItIsPlayed } from "./wording.ts";
import { isStillIn, YourGames } from "./your-games.tsx";

adoptStyles(styles);

interface Props {
  readonly tournament: Tournament;
  readonly named: Named;
}

function Progress({
  tournament: { status, winner, cancelReason, pairings },
  named,
}: Props): VNode | null {
  if (status === "waiting") return null;
  if (status === "cancelled")
    return <strong>{CANCELLED_BECAUSE[cancelReason ?? "organizer"]}</strong>;
  if (status === "playing")
    return (
      <strong>
        {m.gamesDecided({ decided: pairings.filter(isDecided).length, games: pairings.length })}
      </strong>
    );
  if (winner === null) return <strong>{m.overWithoutWinner()}</strong>;
  return (
    <strong class="champion">
      <span class="chip" />
      <span>
        {winner === playerId.value ? m.youAreChampion() : m.champion({ name: named(winner) ?? "" })}
      </span>
    </strong>
  );
}

function Play({ tournament, named }: Props): VNode {
  const { format, standings, pairings } = tournament;
  const bracket = <Bracket key="bracket" tournament={tournament} named={named} />;
  if (format === "knockout") {
    return (
      <>
        {bracket}
        <details class="panel stage">
          <summary>
            <h2>{m.standingsHeading()}</h2>
          </summary>
          <Standings label={m.standingsHeading()} standings={standings} named={named} />
        </details>
      </>
    );
  }
  const groups = <Groups key="groups" tournament={tournament} named={named} />;
  const groupsOver = pairings.every((pairing) => pairing.stage !== "group" || isDecided(pairing));
  return <>{groupsOver ? [bracket, groups] : [groups, bracket]}</>;
}

function WithdrawButton({ tournament: { id, game } }: Pick<Props, "tournament">): VNode {
  return (
    <ConfirmButton
      label={m.withdrawButton()}
      question={m.withdrawQuestion()}
      yes={m.withdrawYes()}
      action={() => changing(id, api().leaveTournament(id))}
    >
      <p>
        {m.withdrawNote()}
        {game.rated && ` ${m.withdrawRatedNote()}`}
      </p>
    </ConfirmButton>
  );
}

export function TournamentScreen({ id }: { readonly id: string }): VNode {
  const { data: tournament, error, inviteCode } = useTournament(id);
  const named = useNamed(tournament?.entrants);
  if (isHidden(error)) return <ClosedScreen error={error} hasCode={inviteCode !== undefined} />;
  if (!tournament) return <PendingPage fault={error ? messageOf(error) : undefined} />;

  const { name, status, format, organizer, game, visibility, you, startedAt } = tournament;
  const shown = { tournament, named };
  const ongoing = isOngoing(tournament);
  return (
    <Page title={m.title()} tab={name} bare>
      <div class="page tournament">
        <section class="panel">
          <h2 class="tournament-name">
            <Name of={name} class="said" />
          </h2>
          <p class="quiet">
            {m.formatAndOrganizer({
              format: FORMAT_NAMES[format],
              organizer: <PlayerName of={organizer} />,
            })}
          </p>
          <p role="status">
            <Progress {...shown} />
          </p>
          {ongoing && <p>{howItIsPlayed(tournament)}</p>}
          <Terms game={{ ...game, visibility }} />
          {status === "waiting" && <Entry {...shown} inviteCode={inviteCode} />}
          {status === "waiting" && you?.organizes && <StartButton tournament={tournament} />}
        </section>
        <Fault>{error ? messageOf(error) : ""}</Fault>
        {status === "playing" && you?.entered && <YourGames {...shown} />}
        {startedAt && <Play {...shown} />}
        <Entrants {...shown} />
        {ongoing && (you?.entered || you?.organizes) && <RecoveryOffer />}
        <div class="buttons">
          {status === "playing" && isStillIn(tournament) && (
            <WithdrawButton tournament={tournament} />
          )}
          {ongoing && you?.organizes && <CancelButton tournament={tournament} />}
        </div>
      </div>
    </Page>
  );
}
