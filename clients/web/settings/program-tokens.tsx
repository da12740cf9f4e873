import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as m from "#messages/settings";
import type { Token } from "../../sdk/index.ts";
import { ROOT_PATH } from "../browser/root.ts";
import { sendOnce } from "../live/send-once.ts";
import { CopyField } from "../widgets/copy-field.tsx";
import { draftOf } from "../widgets/draft.ts";
import { Field, Form, type Options, Select, textIn } from "../widgets/form.tsx";

const SCOPES = [
  ["play", m.scopePlayCheckbox()],
  ["webhooks", m.scopeNotifyCheckbox()],
  ["account", m.scopeAccountCheckbox()],
] as const;

const LIFETIMES: Options = [
  ["", m.expiresNever()],
  ["86400", m.expiresInDay()],
  ["2592000", m.expiresIn30Days()],
  ["31536000", m.expiresInYear()],
];

const ABILITIES: Readonly<Record<string, () => string>> = {
  play: m.tokenCanPlay,
  webhooks: m.tokenCanNotify,
  account: m.tokenCanAccount,
  "play webhooks": m.tokenCanPlayNotify,
  "play account": m.tokenCanPlayAccount,
  "webhooks account": m.tokenCanNotifyAccount,
  "play webhooks account": m.tokenCanAll,
};

export function abilitiesOf({ scopes }: Pick<Token, "scopes">): string {
  const held = SCOPES.flatMap(([scope]) => (scopes.includes(scope) ? scope : []));
  return ABILITIES[held.join(" ")]?.() ?? m.tokenCanRead();
}

export function NewTokenForm({ onMade }: { readonly onMade: () => void }): VNode {
  const [made, setMade] = useState("");
  const draft = draftOf("token");
  const [startedOpen] = useState(draft.get("name") !== "");

  async function makeToken(data: FormData): Promise<void> {
    const wanted = {
      name: textIn(data, "name"),
      scopes: SCOPES.flatMap(([scope]) => (data.has(scope) ? scope : [])),
      expiresInSeconds: Number(textIn(data, "lifetime")) || undefined,
    };
    const { token } = await sendOnce("token", wanted, (client, ...rest) =>
      client.createToken(...rest),
    );
    setMade(token);
    draft.clear();
    onMade();
  }

  return (
    <details open={startedOpen}>
      <summary>{m.newTokenSummary()}</summary>
      <Form onSubmit={makeToken}>
        <div class="columns">
          <Field label={m.tokenNameField()}>
            <input {...draft.text("name")} required autocomplete="off" />
          </Field>
          <Select label={m.expiresField()} {...draft.text("lifetime")} options={LIFETIMES} />
        </div>
        <fieldset>
          <legend>{m.scopesLegend()}</legend>
          {SCOPES.map(([scope, text]) => (
            <label key={scope} class="check">
              <input type="checkbox" {...draft.checkbox(scope, scope === "play")} />
              {text}
            </label>
          ))}
        </fieldset>
        <div class="buttons">
          <button type="submit">{m.makeTokenButton()}</button>
          <a href={`${ROOT_PATH}/docs`}>{m.apiReferenceLink()}</a>
        </div>
        {made && <CopyField key={made} label={m.newTokenField()} value={made} whole />}
      </Form>
    </details>
  );
}
