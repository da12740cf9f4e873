import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as m from "#messages/channels";
import type { Webhook } from "../../sdk/index.ts";

import { refresh } from "../live/queries.ts";
import { api } from "../session/session.ts";
import { ActionButton } from "../widgets/form.tsx";

export function SendMissed({ webhook: { id, createdAt } }: { readonly webhook: Webhook }): VNode {
  const [outcome, setOutcome] = useState("");

  async function send(): Promise<void> {
    setOutcome("");
    const { count } = await api().recoverWebhook(id, { since: createdAt });
    setOutcome(count > 0 ? m.resending({ count }) : m.nothingMissed());
    void refresh(["deliveries", id]);
  }

  return (
    <>
      <div class="buttons compact">
        <ActionButton action={send}>{m.sendMissedButton()}</ActionButton>
      </div>
      {outcome && (
        <p class="quiet" role="status">
          {outcome}
        </p>
      )}
    </>
  );
}
