import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as m from "#messages/channels";
import type { Webhook } from "../../sdk/index.ts";
import { pushSetting } from "../push/state.ts";
import { api } from "../session/session.ts";
import { ConfirmButton } from "../widgets/dialog.tsx";
import { draftOf } from "../widgets/draft.ts";
import { ActionButton, Form, textIn } from "../widgets/form.tsx";
import { Name } from "../widgets/name.tsx";
import { When } from "../widgets/time.tsx";
import { Deliveries } from "./deliveries.tsx";
import { FailureWarning } from "./failure-warning.tsx";
import { MentionField } from "./mention-field.tsx";
import { FORMAT_NAMES } from "./naming.ts";
import { SendMissed } from "./send-missed.tsx";
import { withWantedEvents } from "./wanted-events.ts";

const OFF_BECAUSE: Readonly<Record<NonNullable<Webhook["disabledReason"]>, string>> = {
  by_owner: m.offByYou(),
  receiver_gone: m.offGone(),
  receiver_failing: m.offFailing(),
  token_revoked: m.offSignedOut(),
  token_expired: m.offExpired(),
};

interface Props {
  readonly webhook: Webhook;
  /** The name of the app that set it up. Only that app may change or test it. */
  readonly app: string | undefined;
  /** The name of the device that it pushes to. */
  readonly device: string | undefined;
  readonly onChanged: () => void;
}

export function WebhookEntry({ webhook, app, device, onChanged }: Props): VNode {
  const { id, url, format, mention, disabledReason, failingSince } = webhook;
  // An app asks for the events that it can handle.
  const events = app ? [...webhook.events] : withWantedEvents(webhook.events);
  const [open, setOpen] = useState(false);
  const [tests, setTests] = useState(0);
  const status = disabledReason ? "active" : "disabled";

  async function sendTest(): Promise<void> {
    await api().pingWebhook(id);
    setTests(tests + 1);
    setOpen(true);
  }

  async function save(data: FormData): Promise<void> {
    await api().updateWebhook(id, { events, mention: textIn(data, "mention") || null });
    onChanged();
  }

  return (
    <li class="webhook">
      <span class="about">
        <strong class="in-full">
          <Name
            of={
              id === pushSetting.value?.webhookId
                ? m.thisDevice()
                : (app ?? device ?? FORMAT_NAMES[format])
            }
          />
        </strong>
        <small>
          {format === "webpush" ? m.turnedOnWhen({ when: <When at={webhook.createdAt} /> }) : url}
        </small>
        {app && <small>{m.setUpByApp()}</small>}
        {mention && <small>{m.mentionsYou()}</small>}
      </span>
      {disabledReason && <p class="fault">{OFF_BECAUSE[disabledReason]}</p>}
      {disabledReason && tests > 0 && <p class="quiet">{m.onlyTests()}</p>}
      {!disabledReason && failingSince && (
        <FailureWarning webhookId={id} byApp={!!app} since={failingSince} onAttempt={onChanged} />
      )}
      {events.length > webhook.events.length && (
        <>
          <p class="quiet">{m.missesNews()}</p>
          <div class="buttons compact">
            <ActionButton action={() => api().updateWebhook(id, { events }).then(onChanged)}>
              {m.sendAllNewsButton()}
            </ActionButton>
          </div>
        </>
      )}
      <div class="buttons compact">
        {!app && <ActionButton action={sendTest}>{m.sendTestButton()}</ActionButton>}
        <ActionButton action={() => api().updateWebhook(id, { status }).then(onChanged)}>
          {disabledReason ? m.turnOnButton() : m.turnOffButton()}
        </ActionButton>
        <ConfirmButton
          label={m.removeButton()}
          question={format === "webpush" ? m.removeDeviceQuestion() : m.removeAddressQuestion()}
          yes={m.removeYes()}
          action={() => api().deleteWebhook(id).then(onChanged)}
        >
          <p>{m.removeEffect()}</p>
        </ConfirmButton>
      </div>
      {!disabledReason && <SendMissed webhook={webhook} />}
      {!app && (format === "discord" || format === "slack") && (
        <details>
          <summary>{m.mentionSummary()}</summary>
          <Form onSubmit={save}>
            <MentionField {...draftOf(`mention ${id}`).text("mention", mention ?? "")} />
            <button type="submit">{m.saveMentionButton()}</button>
          </Form>
        </details>
      )}
      <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>{m.attemptsSummary()}</summary>
        {open && <Deliveries key={tests} webhookId={id} byApp={!!app} onAttempt={onChanged} />}
      </details>
    </li>
  );
}
