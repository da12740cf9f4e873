import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import * as m from "#messages/settings";
import type { Token } from "../../sdk/index.ts";
import { serverNow } from "../../viewer/server-clock.ts";
import { ROOT_URL } from "../browser/root.ts";
import { refresh as readAgain } from "../live/queries.ts";
import { forgetSending } from "../live/send-once.ts";
import { api } from "../session/session.ts";
import { CopyField } from "../widgets/copy-field.tsx";
import { ConfirmButton } from "../widgets/dialog.tsx";
import { draftOf } from "../widgets/draft.ts";
import { failsWith } from "../widgets/failure.ts";
import { ActionButton } from "../widgets/form.tsx";
import { Name } from "../widgets/name.tsx";
import { When } from "../widgets/time.tsx";
import { momentOf } from "../widgets/words.ts";
import { WEBHOOKS } from "./following.ts";
import { tokenName } from "./naming.ts";
import { abilitiesOf, NewTokenForm } from "./program-tokens.tsx";
import { QrCode } from "./qr-code.tsx";
import { WhatStops } from "./what-stops.tsx";

const DAY_MS = 86_400_000;
const LOOK_EVERY_MS = 5000;

interface Props {
  readonly tokens: readonly Token[];
  readonly refresh: () => void;
}

export function Devices({ tokens, refresh }: Props): VNode {
  const draft = draftOf("sign-in link");
  const link = draft.get("url");
  const known = draft.get("known");
  const arrived = !!link && tokens.some(({ id, kind }) => kind === "device" && !known.includes(id));

  async function makeLink(): Promise<void> {
    const [{ code, expiresAt }, { items }] = await Promise.all([
      api().createSignInLink(),
      api().listTokens(),
    ]);
    draft.set("known", items.map(({ id }) => id).join());
    draft.set("expiresAt", expiresAt);
    draft.set("url", `${ROOT_URL}/signin#link=${code}`);
  }

  // While a link is open, the list is watched for the device that uses it.
  useLayoutEffect(() => {
    if (!link) return;
    const isSpent = (): boolean => arrived || Date.parse(draft.get("expiresAt")) <= serverNow();
    if (isSpent()) return draft.clear();
    const timer = setInterval(() => {
      if (isSpent()) draft.clear();
      else if (!document.hidden) refresh();
    }, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [link, arrived]);

  return (
    <section class="panel">
      <h2>{m.devicesHeading()}</h2>
      <div class="buttons">
        <ActionButton action={makeLink}>{m.signInDeviceButton()}</ActionButton>
      </div>
      {link && (
        <div class="callout">
          <p role="status">{m.scanLink()}</p>
          <QrCode text={link} label={m.qrCodeLabel()} />
          <CopyField key={link} label={m.signInLinkField()} value={link} share />
        </div>
      )}
      <ul class="entries" aria-label={m.tokensLabel()}>
        {tokens
          .filter(({ kind, current }) => kind !== "recovery" || current)
          .map((token) => (
            <TokenEntry
              key={token.id}
              token={token}
              name={tokenName(token, tokens)}
              onRevoked={refresh}
            />
          ))}
      </ul>
      <NewTokenForm onMade={refresh} />
    </section>
  );
}

/** When the token was last used, in words. The server knows that only to within a day. */
export function lastUse({ lastUsedAt }: Pick<Token, "lastUsedAt">): string {
  if (lastUsedAt === null) return m.neverUsed();
  const days = Math.floor((serverNow() - Date.parse(lastUsedAt)) / DAY_MS);
  if (days < 1) return m.usedToday();
  return m.usedDaysAgo({ days });
}

function TokenEntry({
  token,
  name,
  onRevoked,
}: {
  readonly token: Token;
  readonly name: string;
  readonly onRevoked: () => void;
}): VNode {
  const isDevice = token.kind === "device";
  return (
    <li class="entry">
      <span class="about">
        <strong class="in-full">
          <Name of={name} />
        </strong>
        <small>
          {lastUse(token)} ·{" "}
          {(isDevice ? m.deviceSignedInOn : m.tokenMadeOn)({ date: momentOf(token.createdAt) })}
          {token.expiresAt && <> · {m.tokenExpiresWhen({ when: <When at={token.expiresAt} /> })}</>}
        </small>
        {!isDevice && <small>{abilitiesOf(token)}</small>}
      </span>
      {token.current ? (
        <span class="badge">{m.thisBrowserBadge()}</span>
      ) : (
        <ConfirmButton
          label={m.revokeButton()}
          question={isDevice ? m.revokeDeviceQuestion() : m.revokeTokenQuestion()}
          yes={m.revokeYes()}
          action={() =>
            api()
              .revokeToken(token.id)
              .catch(failsWith("limit_reached", m.lastWayIn()))
              .then(() => forgetSending("token"))
              .then(onRevoked)
              .then(() => void readAgain(WEBHOOKS))
          }
        >
          <p>
            {isDevice
              ? m.revokeDeviceEffect({ device: <Name of={name} /> })
              : m.revokeTokenEffect({ token: <Name of={name} /> })}{" "}
            <WhatStops tokenId={token.id} />{" "}
            {isDevice ? m.revokeDeviceAdvice() : m.revokeTokenAdvice()}
          </p>
        </ConfirmButton>
      )}
    </li>
  );
}
