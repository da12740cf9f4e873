import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as m from "#messages/signIn";
import { useQuery } from "../live/use-query.ts";
import { draftOf } from "../widgets/draft.ts";
import { ActionButton, Field, Form } from "../widgets/form.tsx";
import { CodeForm } from "./code-form.tsx";
import { AT_LOOPBACK, passkeyObstacle, thisPageAtLocalhost } from "./passkey-obstacle.ts";
import { signInWithPasskey } from "./passkeys.ts";
import { api } from "./session.ts";
import { enter, offerIn } from "./signing-in.ts";

/** Every way to sign in. */
export function KeyForm({ onSignedIn }: { readonly onSignedIn?: () => void }): VNode {
  const obstacle = passkeyObstacle();
  const { data: server } = useQuery(["server"], (options) => api("").getServer(options));
  const draft = draftOf("pasted link");
  const [key, setKey] = useState(draft.get("key"));

  function onInput(typed: string): void {
    setKey(typed);
    // A link lasts for minutes, so it may be stored. A key lasts for good, and must not be.
    draft.set("key", typed.includes("ml_") && !typed.includes("mt_") ? typed : "");
  }

  function done(signedIn: boolean): void {
    if (!signedIn) return;
    draft.clear();
    onSignedIn?.();
  }

  async function submit(): Promise<void> {
    done(await (await offerIn(key)).accept());
  }
  return (
    <div class="stack">
      {!obstacle && (
        <ActionButton class="primary" action={() => signInWithPasskey().then(done)}>
          {m.withPasskeyButton()}
        </ActionButton>
      )}
      {server?.email && (
        <CodeForm
          purpose="sign in"
          request={(address) => api("").requestSignInCode({ address })}
          confirm={(address, code) =>
            api("").signInWithCode({ address, code }).then(enter).then(done)
          }
          asked={(address) => m.codeMayBeSent({ address })}
          yes={m.withCodeButton()}
        />
      )}
      <Form onSubmit={submit}>
        <div class="inline-field">
          <Field label={m.keyOrLinkField()}>
            <input
              name="key"
              value={key}
              onInput={({ currentTarget }) => onInput(currentTarget.value)}
              type="password"
              required
              autocomplete="current-password"
            />
          </Field>
          <button type="submit" class={obstacle ? "primary" : undefined}>
            {m.signInButton()}
          </button>
        </div>
      </Form>
      <p class="quiet">{m.noKeyHint()}</p>
      {obstacle && (
        <p class="quiet">
          {obstacle}{" "}
          {AT_LOOPBACK && <a href={thisPageAtLocalhost()}>{m.passkeyAtLocalhostLink()}</a>}
        </p>
      )}
    </div>
  );
}
