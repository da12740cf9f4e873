import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as m from "#messages/apps";
import type { AnswerOf } from "../../sdk/index.ts";
import { NameForm } from "../session/name-form.tsx";
import { api, session } from "../session/session.ts";
import { Form, textIn } from "../widgets/form.tsx";
import { SignInLink } from "../widgets/link.tsx";
import { Name } from "../widgets/name.tsx";

export interface Subject {
  readonly userCode?: string;
  readonly authorizationUrl?: string;
}

interface Props {
  readonly subject: Subject;
  readonly asked: AnswerOf<"previewGrant">;
}

const ABILITIES: Readonly<Record<string, string>> = {
  play: m.itCanPlay(),
  webhooks: m.itCanBeNotified(),
};

/** The host as the browser reads it, so that a look-alike in another script shows as punycode. */
function Destination({ uri }: { readonly uri: string }): VNode {
  const { protocol, host, origin } = new URL(uri);
  const [sentTo, place] =
    protocol === "https:" || origin === location.origin
      ? [m.sentToSite, host]
      : protocol === "http:"
        ? [m.sentToProgram, host]
        : [m.sentToApp, protocol.slice(0, -1)];
  return <p>{sentTo({ place: <strong class="in-full">{place}</strong> })}</p>;
}

export function Consent({
  subject,
  asked: { clientId, scopes, redirectUri, cancelUrl },
}: Props): VNode {
  const [approved, setApproved] = useState<boolean | null>(null);
  const player = session.value?.player;

  async function answer(data: FormData): Promise<void> {
    const approve = textIn(data, "choice") === "allow";
    const { redirectTo } = await api().createGrant({ ...subject, approve });
    setApproved(approve);
    if (redirectTo) location.replace(redirectTo);
  }

  if (approved !== null) {
    return (
      <section class="panel">
        <p role="status">{(approved ? m.allowed : m.refused)({ app: <Name of={clientId} /> })}</p>
        {approved && <p class="quiet">{m.disconnectLater()}</p>}
      </section>
    );
  }
  return (
    <section class="panel">
      <p>
        {m.asksForAccess({
          app: (
            <strong class="in-full">
              <Name of={clientId} />
            </strong>
          ),
        })}
      </p>
      <p>{m.itCan()}</p>
      <ul class="abilities">
        <li>{m.itCanSee({ b: (inner) => <strong>{inner}</strong> })}</li>
        {scopes
          .filter((scope) => scope !== "read")
          .map((scope) => (
            <li key={scope}>{ABILITIES[scope]}</li>
          ))}
      </ul>
      {redirectUri ? (
        <Destination uri={redirectUri} />
      ) : (
        <div class="callout">
          <p>
            {m.checkCode({
              code: (
                <strong>
                  <Name of={subject.userCode?.toUpperCase() ?? ""} />
                </strong>
              ),
            })}
          </p>
        </div>
      )}
      {player ? (
        <Form onSubmit={answer}>
          <p>{m.signedInAs({ name: <Name of={player.name} /> })}</p>
          <div class="buttons wide">
            <button type="submit" name="choice" value="deny">
              {m.denyButton()}
            </button>
            <button type="submit" name="choice" value="allow" class="primary">
              {m.allowButton()}
            </button>
          </div>
        </Form>
      ) : (
        <>
          <NameForm onSignedUp={async () => {}}>
            <button type="submit" class="primary">
              {m.signUpButton()}
            </button>
          </NameForm>
          <p class="quiet">
            {m.playedBefore({ link: (inner) => <SignInLink>{inner}</SignInLink> })}{" "}
            {cancelUrl && <a href={cancelUrl}>{m.cancelLink()}</a>}
          </p>
        </>
      )}
    </section>
  );
}
