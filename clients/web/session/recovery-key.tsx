import type { VNode } from "preact";
import * as m from "#messages/account";
import { DialogButton } from "../widgets/dialog.tsx";
import { ActionButton } from "../widgets/form.tsx";
import { lazyPart, loadCode } from "../widgets/lazy.tsx";
import { showNotice } from "../widgets/notice.tsx";
import { passkeyObstacle } from "./passkey-obstacle.ts";
import { session } from "./session.ts";

const RecoveryKey = lazyPart(() => import("./keeping.tsx").then((code) => code.RecoveryKey));
const OtherWays = lazyPart(() => import("./keeping.tsx").then((code) => code.OtherWays));

export function RecoveryKeyButton({
  label = m.showKeyButton(),
}: {
  readonly label?: string;
}): VNode {
  return (
    <DialogButton label={label} title={m.keyTitle()}>
      {(close) => <RecoveryKey close={close} />}
    </DialogButton>
  );
}

async function keepByPasskey(): Promise<void> {
  const { addPasskey } = await loadCode(import("./passkeys.ts"));
  await addPasskey();
  showNotice({
    text: m.gamesKept(),
  });
}

/** Shown until the player has a way in that outlasts this browser. */
export function RecoveryOffer(): VNode | null {
  if (session.value?.keySaved !== false) return null;
  return (
    <div class="callout">
      <p>{m.browsersForget({ b: (inner) => <strong>{inner}</strong> })}</p>
      <div class="buttons">
        {passkeyObstacle() ? (
          <DialogButton label={m.keepGames()} title={m.keepGames()}>
            {() => <OtherWays />}
          </DialogButton>
        ) : (
          <ActionButton action={keepByPasskey}>{m.keepGames()}</ActionButton>
        )}
        <RecoveryKeyButton />
      </div>
    </div>
  );
}
