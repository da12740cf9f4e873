import type { VNode } from "preact";
import * as m from "#messages/settings";
import { PasskeyObstacle } from "../session/keeping.tsx";
import { passkeyObstacle } from "../session/passkey-obstacle.ts";
import { addPasskey } from "../session/passkeys.ts";
import { RecoveryKeyButton } from "../session/recovery-key.tsx";
import { api, session } from "../session/session.ts";
import { isRecoveryKey, lastingWays, type WaysIn } from "../session/ways-in.ts";
import { ConfirmButton } from "../widgets/dialog.tsx";
import { failsWith } from "../widgets/failure.ts";
import { ActionButton } from "../widgets/form.tsx";
import { Name } from "../widgets/name.tsx";
import { When } from "../widgets/time.tsx";
import { deviceName } from "./naming.ts";
import { reviewWaysIn } from "./review-ways-in.ts";

interface Props {
  readonly ways: WaysIn;
  readonly refresh: () => void;
}

export function GettingBackIn({ ways, refresh }: Props): VNode {
  const key = ways.tokens.findLast(isRecoveryKey);
  const keyIsUnsaved = Boolean(session.value?.unsavedKey);
  const isOnlyWay = ways.passkeys.length === 1 && lastingWays(ways, session.value).length === 1;
  return (
    <section class="panel">
      <h2>{m.gettingBackHeading()}</h2>
      <h3>{m.passkeysHeading()}</h3>
      <p class="quiet">{m.passkeysAbout()}</p>
      {ways.passkeys.length > 0 && (
        <ul class="entries" aria-label={m.passkeysHeading()}>
          {ways.passkeys.map(({ id, name, site, createdAt, lastUsedAt }) => (
            <li key={id} class="entry">
              <span class="about">
                <strong>
                  <Name of={deviceName(name)} />
                </strong>
                <small>
                  {m.passkeyMadeWhen({ when: <When at={createdAt} /> })}
                  {lastUsedAt && <> · {m.passkeyUsedWhen({ when: <When at={lastUsedAt} /> })}</>}
                  {site !== location.hostname && ` · ${m.passkeyWorksAt({ site })}`}
                </small>
              </span>
              <ConfirmButton
                label={m.removeButton()}
                question={m.removePasskeyQuestion()}
                yes={m.removePasskeyYes()}
                action={() =>
                  api()
                    .deletePasskey(id)
                    .catch(failsWith("limit_reached", m.lastWayIn()))
                    .then(refresh)
                    .then(reviewWaysIn)
                }
              >
                <p>
                  {m.removePasskeyEffect()} {isOnlyWay && <strong>{m.passkeyIsOnlyWay()}</strong>}
                </p>
              </ConfirmButton>
            </li>
          ))}
        </ul>
      )}
      {passkeyObstacle() ? (
        <PasskeyObstacle />
      ) : (
        <div class="buttons">
          <ActionButton action={() => addPasskey().then(refresh)}>
            {m.addPasskeyButton()}
          </ActionButton>
        </div>
      )}
      <h3>{m.recoveryKeyHeading()}</h3>
      <p class="quiet">
        {key ? m.recoveryKeyMade({ when: <When at={key.createdAt} /> }) : m.noRecoveryKey()}
      </p>
      <div class="buttons">
        <RecoveryKeyButton
          label={key && !keyIsUnsaved ? m.replaceKeyButton() : m.showKeyButton()}
        />
      </div>
    </section>
  );
}
