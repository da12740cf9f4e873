import type { VNode } from "preact";
import * as m from "#messages/records";

import { playerPath } from "../browser/address.ts";
import { usePages } from "../live/use-query.ts";
import { api } from "../session/session.ts";
import { messageOf } from "../widgets/failure.ts";
import { ActionButton } from "../widgets/form.tsx";
import { Link } from "../widgets/link.tsx";
import { PlayerName } from "../widgets/name.tsx";
import { Page, PendingPage } from "../widgets/page.tsx";

export function LeaderboardScreen(): VNode {
  const { items, error, showMore } = usePages(["leaderboard"], (query, options) =>
    api().getLeaderboard(query, options),
  );
  if (!items) return <PendingPage fault={error ? messageOf(error) : undefined} />;
  return (
    <Page title={m.leaderboard()} narrow>
      <section class="panel">
        <p class="quiet">
          {items.length === 0 && `${m.leaderboardEmpty()} `}
          {m.leaderboardTerms()}
        </p>
        <ol class="rows">
          {items.map(({ player, rating }, index) => (
            <li key={player.id}>
              <Link to={playerPath(player.id)}>
                {index + 1}. <PlayerName of={player} />
              </Link>
              <span>
                <b>{rating.value}</b>{" "}
                <small class="quiet">{m.gameCount({ count: rating.games })}</small>
              </span>
            </li>
          ))}
        </ol>
        {showMore && <ActionButton action={showMore}>{m.showMoreButton()}</ActionButton>}
      </section>
    </Page>
  );
}
