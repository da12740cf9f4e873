import type { VNode } from "preact";
import * as m from "#messages/settings";
import { refresh as readAgain } from "../live/queries.ts";
import { api } from "../session/session.ts";
import { ConfirmButton } from "../widgets/dialog.tsx";
import { messageOf } from "../widgets/failure.ts";
import { Link } from "../widgets/link.tsx";
import { Name } from "../widgets/name.tsx";
import { When } from "../widgets/time.tsx";
import { lastUse } from "./devices.tsx";
import { useGrants, WEBHOOKS } from "./following.ts";
import { abilitiesOf } from "./program-tokens.tsx";

export function ConnectedApps(): VNode {
  const { data, error, refresh } = useGrants();

  async function disconnect(id: string): Promise<void> {
    await api().revokeGrant(id);
    refresh();
    void readAgain(WEBHOOKS);
  }

  return (
    <section class="panel">
      <h2>{m.appsHeading()}</h2>
      {error !== null && <p class="quiet">{messageOf(error)}</p>}
      {data?.items.length === 0 && <p class="quiet">{m.noApps()}</p>}
      <ul class="entries" aria-label={m.appsHeading()}>
        {data?.items.map((grant) => (
          <li key={grant.id} class="entry">
            <span class="about">
              <strong class="in-full">
                <Name of={grant.clientId} />
              </strong>
              <small>
                {lastUse(grant)} · {m.appConnectedWhen({ when: <When at={grant.createdAt} /> })}
              </small>
              <small>{abilitiesOf(grant)}</small>
            </span>
            <ConfirmButton
              label={m.disconnectButton()}
              question={m.disconnectQuestion()}
              yes={m.disconnectYes()}
              action={() => disconnect(grant.id)}
            >
              <p>{m.disconnectEffect({ app: <Name of={grant.clientId} /> })}</p>
            </ConfirmButton>
          </li>
        ))}
      </ul>
      <Link to="/device">{m.enterAppCodeLink()}</Link>
    </section>
  );
}
