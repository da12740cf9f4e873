import type { VNode } from "preact";
import * as m from "#messages/signIn";
import { isMasterKey } from "../../viewer/master-key.ts";
import { reachable } from "../live/connection.ts";
import { ActionButton } from "../widgets/form.tsx";
import { Name } from "../widgets/name.tsx";
import { listOf } from "../widgets/words.ts";
import { OtherWays } from "./keeping.tsx";
import { passkeyObstacle } from "./passkey-obstacle.ts";
import { addPasskey } from "./passkeys.ts";
import { RecoveryKeyButton } from "./recovery-key.tsx";
import { session } from "./session.ts";
import type { WaysIn } from "./ways-in.ts";
import { useWaysIn, waysBack } from "./ways-in.ts";

/** Tells a player who is about to leave this browser what gets them back in, or offers a way. */
export function WaysBack({ ways }: { readonly ways: WaysIn | undefined }): VNode {
  const back = waysBack(ways, session.value);
  if (back.length > 0) return <p>{m.waysBack({ ways: listOf(back, "disjunction") })}</p>;
  const hasOtherToken = ways?.tokens.some(
    (token) => token.kind !== "recovery" && !token.current && isMasterKey(token),
  );
  return (
    <div class="callout">
      <p>
        <strong>
          {!ways ? m.waysUnchecked() : hasOtherToken ? m.onlyOtherDevices() : m.lastWayIn()}
        </strong>{" "}
        {m.mayLoseGames()}
      </p>
      {passkeyObstacle() ? (
        <OtherWays />
      ) : (
        <div class="buttons">
          <ActionButton action={addPasskey}>{m.keepGamesButton()}</ActionButton>
          <RecoveryKeyButton />
        </div>
      )}
    </div>
  );
}

/** The question before a sign-in replaces a player who has no way back. */
export function LeavingQuestion({ answer }: { readonly answer: (agreed: boolean) => void }): VNode {
  const { data, error } = useWaysIn();
  const atRisk = waysBack(data, session.value).length === 0;
  return (
    <>
      <p>{m.signsOtherOut({ name: <Name of={session.value?.player.name ?? ""} /> })}</p>
      {(data || error || !reachable.value) && <WaysBack ways={data} />}
      <div class="buttons">
        <button type="button" onClick={() => answer(false)}>
          {m.noGoBack()}
        </button>
        <button type="button" class="danger solid" onClick={() => answer(true)}>
          {atRisk ? m.signInAnywayButton() : m.yesSignInButton()}
        </button>
      </div>
    </>
  );
}
