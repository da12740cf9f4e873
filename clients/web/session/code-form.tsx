import type { ComponentChildren, VNode } from "preact";
import * as m from "#messages/signIn";
import { draftOf } from "../widgets/draft.ts";
import { failsWith } from "../widgets/failure.ts";
import { Field, Form, textIn } from "../widgets/form.tsx";

interface Props {
  /** Names its draft. */
  readonly purpose: string;
  readonly request: (address: string) => Promise<unknown>;
  readonly confirm: (address: string, code: string, data: FormData) => Promise<unknown>;
  /** What may be said of the mail, since the server doesn't say whether it sent one. */
  readonly asked: (address: string) => ComponentChildren;
  /** The words on the button that sends the code in. */
  readonly yes: string;
  readonly children?: ComponentChildren;
}

/** Asks for an email address, and then for the code that is mailed to it. */
export function CodeForm({ purpose, request, confirm, asked, yes, children }: Props): VNode {
  // On a phone, the page may be unloaded while the player reads their mail.
  const draft = draftOf(`code ${purpose}`);
  const address = draft.get("address").trim();
  const step = draft.get("step");

  async function ask(data: FormData): Promise<void> {
    const hasCode = data.has("hasCode");
    if (!hasCode) await request(address);
    draft.set("step", hasCode ? "has a code" : "asked");
  }

  async function enterCode(data: FormData): Promise<void> {
    await confirm(address, textIn(data, "code"), data).catch(
      failsWith("not_verified", m.wrongCode()),
    );
    draft.clear();
  }

  if (!step) {
    return (
      <Form key="address" onSubmit={ask}>
        <div class="inline-field">
          <Field label={m.emailField()}>
            <input
              {...draft.text("address")}
              // Some browsers refuse a domain such as bücherei.example in a field of the type "email".
              inputMode="email"
              autocapitalize="none"
              spellcheck={false}
              required
              autocomplete="email"
            />
          </Field>
          <button type="submit">{m.sendCodeButton()}</button>
        </div>
        <div class="buttons">
          <button type="submit" name="hasCode" class="plain">
            {m.haveCodeButton()}
          </button>
        </div>
      </Form>
    );
  }
  return (
    <Form key="code" onSubmit={enterCode}>
      <p role="status">{step === "asked" ? asked(address) : m.enterNewestCode({ address })}</p>
      <Field label={m.codeField()}>
        <input
          {...draft.text("code")}
          required
          inputMode="numeric"
          autocomplete="one-time-code"
          ref={focus}
        />
      </Field>
      {children}
      <div class="buttons">
        <button type="submit" class="primary">
          {yes}
        </button>
        <button
          type="button"
          onClick={() => {
            draft.clear();
            draft.set("address", address);
          }}
        >
          {m.startAgainButton()}
        </button>
      </div>
    </Form>
  );
}

function focus(input: HTMLInputElement | null): void {
  input?.focus();
}
