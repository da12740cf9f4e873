import type { VNode } from "preact";
import * as m from "#messages/tournaments";
import { MatchemError } from "../../sdk/index.ts";
import { OtherAccount } from "../session/other-account.tsx";
import { session } from "../session/session.ts";
import { Link } from "../widgets/link.tsx";
import { Name } from "../widgets/name.tsx";
import { Page } from "../widgets/page.tsx";

const REASONS: Readonly<Record<string, string>> = {
  removed: m.closedAsRemoved(),
  started: m.closedAsStarted(),
  cancelled: m.closedAsCancelled(),
};

/** For a tournament that the server won't show. It answers alike for one that doesn't exist. */
export function ClosedScreen({
  error,
  hasCode,
}: {
  readonly error: unknown;
  readonly hasCode: boolean;
}): VNode {
  const told = error instanceof MatchemError ? error.problem?.invitation : undefined;
  const player = session.value?.player;
  return (
    <Page title={m.closedTitle()} narrow>
      <section class="panel">
        <p>{REASONS[told ?? ""] ?? (hasCode ? m.closedAsBadLink() : m.closedAsPrivate())}</p>
        {player && <p class="quiet">{m.signedInAs({ name: <Name of={player.name} /> })}</p>}
        <OtherAccount />
      </section>
      <Link to="/tournaments">{m.otherTournamentsLink()}</Link>
    </Page>
  );
}
