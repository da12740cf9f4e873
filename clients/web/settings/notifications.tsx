import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as m from "#messages/channels";
import type { Webhook } from "../../sdk/index.ts";
import { onChange } from "../browser/on-change.ts";
import { forgetSending, sendOnce } from "../live/send-once.ts";
import { PushButton } from "../push/push-offer.tsx";
import { pushSetting } from "../push/state.ts";
import { checkPush } from "../push/subscription.ts";
import { CopyField } from "../widgets/copy-field.tsx";
import { draftOf } from "../widgets/draft.ts";
import { messageOf } from "../widgets/failure.ts";
import { Fault, Field, Form, Select, textIn } from "../widgets/form.tsx";
import { useGrants, useTokens, useWebhooks } from "./following.ts";
import { MentionField } from "./mention-field.tsx";
import { ADDRESS_FORMATS, tokenName } from "./naming.ts";
import { WANTED_EVENTS } from "./wanted-events.ts";
import { WebhookEntry } from "./webhook-entry.tsx";

function isFormat(text: string): text is Webhook["format"] {
  return Object.hasOwn(ADDRESS_FORMATS, text);
}

/** Hides push that ended on its device, since only that device could turn it on again. */
function isWorthShowing({ format, disabledReason }: Webhook): boolean {
  // Email has a panel of its own.
  if (format === "email") return false;
  return (
    format !== "webpush" ||
    !disabledReason ||
    ["by_owner", "receiver_failing"].includes(disabledReason)
  );
}

function addressIn(data: FormData): string {
  const typed = textIn(data, "url");
  // People copy an ntfy topic without its scheme.
  const url = typed.includes("://") ? typed : `https://${typed}`;
  const login = [textIn(data, "user"), String(data.get("password") ?? "")];
  if (login.join("") === "") return url;
  return url.replace("://", () => `://${login.map(encodeURIComponent).join(":")}@`);
}

export function Notifications(): VNode {
  const { data: webhooks, error, refresh } = useWebhooks();
  const [secret, setSecret] = useState("");
  const draft = draftOf("address");
  // A password is kept in no storage.
  const [password, setPassword] = useState("");
  const push = pushSetting.value;
  useEffect(() => onChange(pushSetting, refresh), []);

  const grants = useGrants().data?.items ?? [];
  const tokens = useTokens().data?.items ?? [];

  function deviceOf({ format, tokenId }: Webhook): string | undefined {
    const token = tokens.find(({ id }) => id === tokenId);
    return token && format === "webpush" ? tokenName(token, tokens) : undefined;
  }

  function onChanged(): void {
    forgetSending("address");
    refresh();
    // It may be this browser's subscription that was removed.
    if (push) checkPush();
  }

  async function add(data: FormData): Promise<void> {
    const format = textIn(data, "format");
    const wanted = {
      url: addressIn(data),
      events: WANTED_EVENTS,
      mention: textIn(data, "mention") || null,
      format: isFormat(format) ? format : undefined,
    };
    const webhook = await sendOnce("address", wanted, (client, ...rest) =>
      client.createWebhook(...rest),
    );
    setSecret(webhook.format === "standard" ? webhook.secret : "");
    draft.clear();
    setPassword("");
    refresh();
  }

  return (
    <section class="panel">
      <h2>{m.heading()}</h2>
      <p>{m.intro()}</p>
      {!push && (
        <div class="buttons">
          <PushButton />
        </div>
      )}
      <Fault>{error ? messageOf(error) : ""}</Fault>
      <ul class="entries" aria-label={m.addressesLabel()}>
        {webhooks?.items.filter(isWorthShowing).map((webhook) => (
          <WebhookEntry
            key={webhook.id}
            webhook={webhook}
            app={grants.find(({ id }) => id === webhook.tokenId)?.clientId}
            device={deviceOf(webhook)}
            onChanged={onChanged}
          />
        ))}
      </ul>
      {secret && <CopyField key={secret} label={m.secretField()} value={secret} />}
      <Form onSubmit={add}>
        <Field label={m.addressField()}>
          <input
            {...draft.text("url")}
            required
            inputMode="url"
            autocomplete="off"
            autocapitalize="none"
            placeholder={m.addressExample()}
          />
        </Field>
        <details>
          <summary>{m.moreFields()}</summary>
          <MentionField {...draft.text("mention")} />
          <Field label={m.userField()}>
            <input {...draft.text("user")} autocomplete="off" autocapitalize="none" />
          </Field>
          <Field label={m.passwordField()}>
            <input
              name="password"
              value={password}
              onInput={({ currentTarget }) => setPassword(currentTarget.value)}
              type="password"
              autocomplete="new-password"
            />
          </Field>
        </details>
        <div class="inline-field">
          <Select
            label={m.kindField()}
            {...draft.text("format")}
            options={[["", m.kindAutomatic()], ...Object.entries(ADDRESS_FORMATS)]}
          />
          <button type="submit" class="primary">
            {m.addButton()}
          </button>
        </div>
      </Form>
      <details>
        <summary>{m.helpSummary()}</summary>
        {[m.helpNtfy, m.helpDiscord, m.helpSlack].map((help) => (
          <p key={help}>{help({ b: (inner) => <strong>{inner}</strong> })}</p>
        ))}
      </details>
    </section>
  );
}
