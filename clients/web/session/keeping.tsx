import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as m from "#messages/signIn";
import { MatchemError } from "../../sdk/index.ts";
import { isMasterKey } from "../../viewer/master-key.ts";
import { address } from "../browser/address.ts";
import { ROOT_PATH, ROOT_URL } from "../browser/root.ts";
import { CopyField } from "../widgets/copy-field.tsx";
import { failedWith, PlainError } from "../widgets/failure.ts";
import { ActionButton, Fault } from "../widgets/form.tsx";
import { useAction } from "../widgets/use-action.ts";
import { AT_LOOPBACK, LOCALHOST, passkeyObstacle } from "./passkey-obstacle.ts";
import { RecoveryKeyButton } from "./recovery-key.tsx";
import { api, changeSession, session } from "./session.ts";
import { enter } from "./signing-in.ts";
import { isRecoveryKey } from "./ways-in.ts";

function fileOf(key: string): string {
  const text = `${m.keyFileHeading()}\n\n${key}\n\n${m.keyFileSignIn({ url: `${ROOT_URL}/signin` })}\n`;
  return `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
}

async function proposeKey(): Promise<string> {
  // Confirming it will end the old key, so a browser that plays with that first gets its own token.
  if ((await api().getCurrentToken()).kind === "recovery") await enter(await api().signInWithKey());
  const { token } = await api().proposeRecoveryKey();
  changeSession({ unsavedKey: token });
  return token;
}

/** Only now does the old key end, and the new one count as a way in. */
async function confirmKey(key: string): Promise<void> {
  try {
    await api(key).confirmRecoveryKey();
  } catch (error) {
    if (!failedWith(error, "unauthorized")) throw error;
    throw new PlainError(m.keyOutdated());
  }
}

async function withdrawKey(key: string): Promise<void> {
  const { id, pending } = await api(key).getCurrentToken();
  if (!pending) throw new PlainError(m.keyAlreadyReplaced());
  await api().revokeToken(id);
}

/** Whether the key still works. Another device may have replaced it. */
export async function stillWorks(key: string): Promise<boolean> {
  try {
    await api(key).getMe();
    return true;
  } catch (error) {
    if (error instanceof MatchemError && error.code === "unauthorized") return false;
    throw error;
  }
}

interface Shown {
  /** Null if a key exists elsewhere, since replacing it needs consent. */
  readonly key: string | null;
  /** Whether an earlier key works until this one is confirmed. */
  readonly replaces: boolean;
}

/** The key to show, made if there is none. */
async function keyToShow(): Promise<Shown> {
  const present = session.value;
  // A limited token can't make a recovery key, so it is the only key that there is to show.
  if (present && !isMasterKey(await api().getCurrentToken()))
    return { key: present.token, replaces: false };
  const { items } = await api().listTokens({ limit: 100 });
  const hasKey = items.some(isRecoveryKey);
  if (present?.unsavedKey && (await stillWorks(present.unsavedKey)))
    return { key: present.unsavedKey, replaces: hasKey && items.some(({ pending }) => pending) };
  return { key: hasKey ? null : await proposeKey(), replaces: hasKey };
}

export function RecoveryKey({ close }: { readonly close: () => void }): VNode {
  const [shown, setShown] = useState<Shown>();
  const { fault, run } = useAction();
  useEffect(() => void run(() => keyToShow().then(setShown)), []);
  function done(): void {
    close();
    changeSession({ keySaved: true, unsavedKey: undefined });
  }

  if (!shown) return fault ? <Fault>{fault}</Fault> : <p role="status">{m.loading()}</p>;
  const { key, replaces } = shown;
  if (key === null) {
    return (
      <>
        <p>{m.keyExists()}</p>
        <p>{m.oldKeyWillStop()}</p>
        <div class="buttons">
          <button type="button" onClick={done}>
            {m.stillHaveKeyButton()}
          </button>
          <ActionButton
            class="danger"
            action={async () => setShown({ key: await proposeKey(), replaces })}
          >
            {m.replaceKeyButton()}
          </ActionButton>
        </div>
      </>
    );
  }
  return (
    <>
      <p>{m.keyAdvice()}</p>
      <CopyField label={m.recoveryKeyField()} value={key} whole />
      {replaces && <p>{m.oldKeyStillWorks()}</p>}
      <div class="buttons">
        <a class="button" href={fileOf(key)} download="matchem-recovery-key.txt">
          {m.downloadKeyButton()}
        </a>
        {replaces && (
          <ActionButton action={() => withdrawKey(key).then(done)}>
            {m.keepOldKeyButton()}
          </ActionButton>
        )}
        <ActionButton
          class="primary"
          action={async () => {
            if (key !== session.value?.token) await confirmKey(key);
            done();
          }}
        >
          {m.keySavedButton()}
        </ActionButton>
      </div>
    </>
  );
}

/** To a browser, localhost is another site, so a one-time link carries the player there. */
async function moveToLocalhost(): Promise<void> {
  const { code } = await api().createSignInLink();
  location.assign(
    `${LOCALHOST}${ROOT_PATH}/signin#${new URLSearchParams({ link: code, next: address.value.afterSignIn })}`,
  );
}

export function PasskeyObstacle(): VNode {
  return (
    <>
      <p>{passkeyObstacle()}</p>
      {AT_LOOPBACK && (
        <div class="buttons">
          <ActionButton class="primary" action={moveToLocalhost}>
            {m.toLocalhostButton()}
          </ActionButton>
        </div>
      )}
    </>
  );
}

/** What "Keep your games" offers where passkeys can't work. */
export function OtherWays(): VNode {
  return (
    <>
      <PasskeyObstacle />
      <p>{m.keyWorksEverywhere()}</p>
      <div class="buttons">
        <RecoveryKeyButton label={m.saveKeyButton()} />
      </div>
    </>
  );
}
