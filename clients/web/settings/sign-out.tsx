import type { VNode } from "preact";
import * as m from "#messages/settings";
import type { MatchemClient } from "../../sdk/index.ts";
import { navigate } from "../browser/address.ts";
import { reachable } from "../live/connection.ts";
import { pushSetting } from "../push/state.ts";
import { stillWorks } from "../session/keeping.tsx";
import { api, session, signOut } from "../session/session.ts";
import { WaysBack } from "../session/ways-back.tsx";
import { useWaysIn, waysBack } from "../session/ways-in.ts";
import { failedWith, isUnanswered, PlainError } from "../widgets/failure.ts";
import { ActionButton } from "../widgets/form.tsx";
import { showNotice } from "../widgets/notice.tsx";
import { WhatStops } from "./what-stops.tsx";

export function leave(): void {
  signOut();
  navigate("/");
}

/** Sent again after a lost answer, since a token that has ended is then refused as unknown. */
async function revoke(client: MatchemClient, again = true): Promise<void> {
  try {
    await client.revokeCurrentToken();
  } catch (error) {
    if (again && isUnanswered(error)) await revoke(client, false);
    else if (!failedWith(error, "unauthorized")) throw error;
  }
}

async function endDeviceToken(anyway: boolean): Promise<void> {
  const [client, unsavedKey] = [api(), session.value?.unsavedKey];
  try {
    await revoke(client);
  } catch (error) {
    if (!anyway || !failedWith(error, "limit_reached")) throw error;
    // The server refuses to revoke a last way in, so a recovery key takes its place. One that was
    // shown here is used, since the player may have copied it.
    if (unsavedKey && (await stillWorks(unsavedKey))) await api(unsavedKey).confirmRecoveryKey();
    else await client.createRecoveryKey();
    await revoke(client);
  }
}

/** Revokes a device's token. Any other may be the player's key, so it is only forgotten. */
async function signOutHere(anyway: boolean): Promise<void> {
  try {
    if (session.value?.device) await endDeviceToken(anyway);
    leave();
  } catch (error) {
    if (failedWith(error, "limit_reached")) throw new PlainError(m.lastWayIn());
    // Nobody should have to stay signed in on a shared computer because the server is down.
    leave();
    showNotice({
      text: m.signedOutUnanswered(),
    });
  }
}

export function SignOut({ close }: { readonly close: () => void }): VNode {
  const { data, error } = useWaysIn();
  if (!data && !error && reachable.value) return <p role="status">{m.loading()}</p>;
  const present = session.value;
  const atRisk = waysBack(data, present).length === 0;
  return (
    <>
      <WaysBack ways={data} />
      {present?.device ? (
        <p>
          <WhatStops tokenId={data?.tokens.find(({ current }) => current)?.id} />
        </p>
      ) : (
        <p>
          {m.browserForgetsKey()}
          {pushSetting.value && ` ${m.pushStops()}`}
        </p>
      )}
      <div class="buttons">
        <button type="button" onClick={close}>
          {m.noGoBack()}
        </button>
        <ActionButton class="danger solid" action={() => signOutHere(atRisk)}>
          {atRisk ? m.signOutAnyway() : m.signOutYes()}
        </ActionButton>
      </div>
    </>
  );
}
