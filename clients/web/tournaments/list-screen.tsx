import type { VNode } from "preact";
import * as m from "#messages/tournaments";
import { usePages } from "../live/use-query.ts";
import { api, session } from "../session/session.ts";
import { messageOf } from "../widgets/failure.ts";
import { Fault } from "../widgets/form.tsx";
import { Link } from "../widgets/link.tsx";
import { Page } from "../widgets/page.tsx";
import { TournamentList } from "./list.tsx";
import { LISTS } from "./lists.ts";

function Yours(): VNode {
  const { items, error, showMore } = usePages([LISTS, "yours"], (query, options) =>
    api().listMyTournaments(query, options),
  );
  return (
    <>
      <Fault>{error ? messageOf(error) : ""}</Fault>
      {items && (
        <TournamentList title={m.yourTournamentsHeading()} items={items} showMore={showMore} />
      )}
    </>
  );
}

export function TournamentsScreen(): VNode {
  const { items, error, showMore } = usePages([LISTS, "open"], (query, options) =>
    api().listOpenTournaments(query, options),
  );
  return (
    <Page title={m.listTitle()} narrow>
      <p>{m.listIntro()}</p>
      <div class="buttons">
        <Link to="/tournaments/new" class="button primary">
          {m.newTournament()}
        </Link>
      </div>
      <Fault>{error ? messageOf(error) : ""}</Fault>
      {items && (
        <TournamentList
          title={m.openHeading()}
          items={items.filter(({ you }) => !you?.entered && !you?.organizes)}
          showMore={showMore}
          whenEmpty={m.openEmpty()}
        />
      )}
      {session.value && <Yours />}
    </Page>
  );
}
