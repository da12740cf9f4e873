import { useEffect } from "preact/hooks";
import { visible } from "../browser/presence.ts";
import { streaming } from "../live/stream.ts";
import { ownClient } from "../session/session.ts";

/** Asks for a lobby table's frames, so that its row goes as it fills. It shows nothing. */
export function LobbyWatch({ id }: { readonly id: string }): null {
  const client = ownClient.value;
  const wanted = streaming.value && visible.value;
  useEffect(() => {
    if (!wanted) return;
    const subscription = client.subscribe(() => {});
    subscription.watch(id);
    return subscription.close;
  }, [id, client, wanted]);
  return null;
}
