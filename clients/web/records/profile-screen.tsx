import type { VNode } from "preact";
import * as m from "#messages/records";
import type { Profile } from "../../sdk/index.ts";
import { LOCALE } from "../browser/locale.ts";
import { isHidden } from "../game/waiting/no-access.tsx";
import { useQuery } from "../live/use-query.ts";
import { useBlocked } from "../moderation/blocks.ts";
import { ProfileSafety } from "../moderation/profile-safety.tsx";
import { api, session } from "../session/session.ts";
import { messageOf } from "../widgets/failure.ts";
import { Link } from "../widgets/link.tsx";
import { PlayerName } from "../widgets/name.tsx";
import { Page, PendingPage } from "../widgets/page.tsx";
import { Opponents } from "./opponents.tsx";

function figuresOf({ stats, rating, titles }: Profile): [label: string, figure: string][] {
  return [
    [m.figureRating(), rating ? `${rating.value} ± ${rating.deviation}` : m.noFigureYet()],
    [m.figureRatedGames(), (rating?.games ?? 0).toLocaleString(LOCALE)],
    [m.figureGamesWon(), m.wonOfPlayed(stats)],
    [m.figureTournamentsWon(), titles.toLocaleString(LOCALE)],
    [m.figureHandsWon(), m.wonOfPlayed({ won: stats.handsWon, played: stats.handsPlayed })],
    [
      m.figureLongestMatch(),
      stats.longestMatch ? m.cardCount({ count: stats.longestMatch }) : m.noFigureYet(),
    ],
    [m.figureHighestTotal(), String(stats.highestTotal || m.noFigureYet())],
    [m.figureWilds(), stats.wildsPlayed.toLocaleString(LOCALE)],
  ];
}

function monthOf(time: string): string {
  return new Date(time).toLocaleDateString(LOCALE, { month: "long", year: "numeric" });
}

export function ProfileScreen({ id }: { readonly id: string }): VNode {
  const { data: player, error } = useQuery(["player", id], (options) =>
    api().getPlayer(id, options),
  );
  const blocked = useBlocked({ read: false }).people?.some((person) => person.id === id);
  if (isHidden(error)) {
    return (
      <Page title={m.noSuchPlayerTitle()} narrow>
        <p>{m.noSuchPlayer()}</p>
      </Page>
    );
  }
  if (!player) return <PendingPage fault={error ? messageOf(error) : undefined} />;
  const own = id === session.value?.player.id;
  return (
    <Page title={own ? m.yourRecord() : m.playerTitle()} narrow>
      <section class="panel">
        <h2>
          <PlayerName of={player} />
        </h2>
        <p class="quiet">
          {player.program && `${m.isProgram()} `}
          {m.playingSince({ monthAndYear: monthOf(player.createdAt) })}
        </p>
        <dl class="rows">
          {figuresOf(player).map(([label, figure]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
          {player.yourScore && (
            <div>
              <dt>{m.figureAgainstThem()}</dt>
              <dd>{m.yourScore(player.yourScore)}</dd>
            </div>
          )}
        </dl>
        {!player.invitable && <p class="quiet">{m.notInvitable()}</p>}
        <div class="buttons wide">
          {session.value && !own && player.invitable && !blocked && (
            <Link to={`/new#with=${id}`} class="button primary">
              {m.inviteButton()}
            </Link>
          )}
          <Link to="/leaderboard" class="button">
            {m.leaderboard()}
          </Link>
        </div>
        {session.value && !own && <ProfileSafety person={player} />}
      </section>
      {own && <Opponents />}
    </Page>
  );
}
