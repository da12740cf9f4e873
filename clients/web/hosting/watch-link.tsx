import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as m from "#messages/hosting";
import { gamePath } from "../browser/address.ts";
import { ROOT_URL } from "../browser/root.ts";
import { api } from "../session/session.ts";
import { CopyField } from "../widgets/copy-field.tsx";
import { ActionButton } from "../widgets/form.tsx";

export function WatchLink({ id }: { readonly id: string }): VNode {
  const [link, setLink] = useState<{ readonly watchCode: string } | "ended" | null>(null);
  const code = link === "ended" ? undefined : link?.watchCode;

  async function end(): Promise<void> {
    await api().deleteWatchLink(id);
    setLink("ended");
  }

  return (
    <>
      <h3>{m.letOthersWatch()}</h3>
      <p class="quiet" role="status">
        {link === "ended" ? m.watchLinkEnded() : m.watchLinkNote()}
      </p>
      {code && (
        <CopyField
          label={m.watchLinkLabel()}
          value={`${ROOT_URL}${gamePath(id)}#watch=${code}`}
          share
        />
      )}
      <div class="buttons">
        {!code && (
          <ActionButton action={async () => setLink(await api().createWatchLink(id))}>
            {m.getWatchLinkButton()}
          </ActionButton>
        )}
        {link !== "ended" && <ActionButton action={end}>{m.endWatchLinkButton()}</ActionButton>}
      </div>
    </>
  );
}
