import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import * as m from "#messages/account";
import { LANGUAGE } from "#messages/languages";
import { MatchemError } from "../../sdk/index.ts";
import { keep } from "../browser/storage.ts";
import { LanguageChoice } from "../language/language-choice.tsx";
import { draftOf } from "../widgets/draft.ts";
import { PlainError } from "../widgets/failure.ts";
import { Field, Form, textIn } from "../widgets/form.tsx";
import { showNotice } from "../widgets/notice.tsx";
import { faultOfAction } from "../widgets/use-action.ts";
import { api, type Session, setSession } from "./session.ts";

interface Props {
  /** What the new player came to do. `choice` is the value of the button that they pressed. */
  readonly onSignedUp: (session: Session, choice: string) => Promise<void>;
  readonly children: ComponentChildren;
}

/** Signs a visitor up by name alone, and does what they came for in the same click. */
export function NameForm({ onSignedUp, children }: Props): VNode {
  const [closed, setClosed] = useState(false);

  async function signUp(data: FormData): Promise<Session> {
    const signupKey = textIn(data, "signupKey") || undefined;
    try {
      const created = await api().createPlayer({
        name: textIn(data, "name"),
        signupKey,
        language: LANGUAGE,
        device: true,
      });
      return { ...created, device: true, keySaved: false };
    } catch (error) {
      if (!(error instanceof MatchemError) || error.code !== "signup_closed") throw error;
      setClosed(true);
      throw new PlainError(signupKey ? m.wrongSignupKey() : m.needsSignupKey());
    }
  }

  async function submit(data: FormData): Promise<void> {
    const created = await signUp(data);
    // Store the session now, but switch to it last, so that the home screen doesn't flash by.
    keep("session", created);
    const fault = await onSignedUp(created, textIn(data, "choice")).then(() => "", faultOfAction);
    setSession(created);
    if (fault) showNotice({ text: fault });
  }

  return (
    <Form onSubmit={submit}>
      <Field label={m.nameField()}>
        <input
          {...draftOf("name").text("name")}
          required
          autocomplete="nickname"
          dir="auto"
          enterkeyhint="go"
        />
      </Field>
      {closed && (
        <Field label={m.signupKeyField()}>
          <input name="signupKey" required autocomplete="off" autocapitalize="none" />
        </Field>
      )}
      <div class="buttons wide">{children}</div>
      <LanguageChoice />
    </Form>
  );
}
