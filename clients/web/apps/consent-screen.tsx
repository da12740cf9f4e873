import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as m from "#messages/apps";
import { LANGUAGE } from "#messages/languages";
import { type AnswerOf, MatchemError } from "../../sdk/index.ts";
import { address, navigate } from "../browser/address.ts";
import { api } from "../session/session.ts";
import { draftOf } from "../widgets/draft.ts";
import { failsWith, messageOf } from "../widgets/failure.ts";
import { Fault, Field, Form, textIn } from "../widgets/form.tsx";
import { Page, PendingPage } from "../widgets/page.tsx";
import { Consent, type Subject } from "./consent.tsx";

const TITLE = m.title();

const wrongCode = failsWith("not_verified", m.wrongCode());

/** At `/authorize`, where an app sends the player, and at `/device`, where they enter its code. */
export function ConsentScreen(): VNode {
  const { path, fragment } = address.value;
  if (path === "/authorize") return <AppRequest subject={{ authorizationUrl: location.href }} />;
  const userCode = fragment.get("code");
  return userCode ? <AppRequest subject={{ userCode }} /> : <CodeEntry />;
}

function AppRequest({ subject }: { readonly subject: Subject }): VNode {
  const [asked, setAsked] = useState<AnswerOf<"previewGrant"> | null>(null);
  const [error, setError] = useState<unknown>(null);
  // Asked once, and not whenever the tab comes back, since each wrong code counts as a guess.
  useEffect(() => {
    api().previewGrant(subject).catch(wrongCode).then(setAsked, setError);
  }, []);

  if (asked) {
    return (
      <Page title={TITLE} narrow>
        <Consent subject={subject} asked={asked} />
      </Page>
    );
  }
  if (!error) return <PendingPage />;
  if (subject.userCode) return <CodeEntry typed={subject.userCode} fault={messageOf(error)} />;
  if (error instanceof MatchemError && error.code === "invalid_request")
    return <BadRequest error={error} />;
  return <PendingPage fault={messageOf(error)} />;
}

function CodeEntry({
  typed = "",
  fault = "",
}: {
  readonly typed?: string;
  readonly fault?: string;
}): VNode {
  const [stale, setStale] = useState(false);
  const draft = draftOf("app code");
  async function look(data: FormData): Promise<void> {
    const code = textIn(data, "code");
    setStale(true);
    await api().previewGrant({ userCode: code }).catch(wrongCode);
    draft.clear();
    // The code is kept in the address, so that it is still there after signing up or in.
    navigate(`/device#${new URLSearchParams({ code })}`, { replace: true });
    if (code === typed) location.reload();
  }
  return (
    <Page title={TITLE} narrow>
      <section class="panel">
        <p>{m.enterCode()}</p>
        <Form onSubmit={look}>
          <Field label={m.codeField()}>
            <input
              {...draft.text("code", typed)}
              required
              autocomplete="off"
              autocapitalize="characters"
              spellcheck={false}
            />
          </Field>
          <div class="buttons">
            <button type="submit" class="primary">
              {m.continueButton()}
            </button>
          </div>
        </Form>
        <Fault>{stale ? "" : fault}</Fault>
      </section>
    </Page>
  );
}

/**
 * Returning to the app takes a click. Otherwise any link could use this server as an open redirect.
 */
function BadRequest({ error }: { readonly error: MatchemError }): VNode {
  const back = error.problem?.redirectTo;
  const site = back && new URL(back).host;
  return (
    <Page title={TITLE} narrow>
      <section class="panel">
        <p role="alert">{m.faultyRequest()}</p>
        {back && (
          <p>
            <a href={back}>{site ? m.backToSite({ site }) : m.backToApp()}</a>
          </p>
        )}
        {LANGUAGE === "en" && (
          <details>
            <summary>{m.forAuthor()}</summary>
            <p>{error.problem?.errors?.[0]?.detail}</p>
          </details>
        )}
      </section>
    </Page>
  );
}
