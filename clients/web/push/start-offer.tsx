import type { VNode } from "preact";
import * as m from "#messages/pushSetup";
import { refresh } from "../live/queries.ts";
import { useQuery } from "../live/use-query.ts";
import { api } from "../session/session.ts";
import { PushButton } from "./push-offer.tsx";
import { pushSetting } from "./state.ts";

/** A device hears of turns only, unless its player asks to hear when a game starts too. */
export function StartOffer(): VNode {
  const id = pushSetting.value?.webhookId;
  const { data: webhook } = useQuery(["push", id], async (options) =>
    id ? api().getWebhook(id, options) : null,
  );

  async function askForStarts(): Promise<string> {
    const subscribed = pushSetting.value?.webhookId ?? "";
    const { events } = await api().getWebhook(subscribed);
    await api().updateWebhook(subscribed, {
      events: [...new Set([...events, "game.started" as const])],
    });
    await refresh(["push"]);
    return m.willTellStartsAndTurns();
  }

  return webhook?.status === "active" && webhook.events.includes("game.started") ? (
    <p class="quiet">{m.willTellStart()}</p>
  ) : (
    <PushButton label={m.tellStartButton()} afterwards={askForStarts} />
  );
}
