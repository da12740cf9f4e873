import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as m from "#messages/signIn";
import { MatchemError } from "../../sdk/index.ts";
import { address, dropFragment, navigate } from "../browser/address.ts";
import { LanguageChoice } from "../language/language-choice.tsx";
import { useQuery } from "../live/use-query.ts";
import { messageOf } from "../widgets/failure.ts";
import { ActionButton } from "../widgets/form.tsx";
import { Name } from "../widgets/name.tsx";
import { Page } from "../widgets/page.tsx";
import { KeyForm } from "./key-form.tsx";
import { RecoveryKeyButton } from "./recovery-key.tsx";
import { session } from "./session.ts";
import { type Offer, offerIn } from "./signing-in.ts";

function moveOn(): void {
  navigate(address.value.afterSignIn, { replace: true });
}

/** A sign-in link needs a click, so that nobody can sign a visitor in to an account unnoticed. */
export function SignInScreen(): VNode {
  const { fragment } = address.value;
  const key = fragment.get("link") ?? fragment.get("key");
  const [refusal, setRefusal] = useState("");
  const { data, error } = useQuery(["offer", key], () => offerIn(key ?? ""), {
    enabled: !!key && !refusal,
  });
  const offered = refusal ? undefined : data;
  const fault = refusal || (error && messageOf(error));

  // A link lasts for minutes, so it may stay with the page. A key lasts for good, and must not.
  useEffect(() => {
    if (key) dropFragment(fragment.has("link") ? fragment : undefined);
  }, [key]);

  async function accept(offer: Offer): Promise<void> {
    try {
      if (await offer.accept()) moveOn();
    } catch (failure) {
      if (failure instanceof MatchemError && failure.transient) throw failure;
      // If the link can't work, show the other ways to sign in.
      dropFragment();
      setRefusal(messageOf(failure));
    }
  }

  const present = session.value;
  return (
    <Page title={m.title()} narrow>
      <section class="panel">
        {present && present.player.id !== offered?.player.id && (
          <div class="callout">
            <p>{m.playsAsAnother({ name: <Name of={present.player.name} /> })}</p>
            <RecoveryKeyButton />
          </div>
        )}
        {fault && <p role="alert">{fault}</p>}
        {offered ? (
          <ActionButton class="primary" action={() => accept(offered)}>
            <span>{m.signInAsButton({ name: <Name of={offered.player.name} /> })}</span>
          </ActionButton>
        ) : (
          <KeyForm onSignedIn={moveOn} />
        )}
        {!present && <LanguageChoice />}
      </section>
    </Page>
  );
}
