import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as m from "#messages/settings";
import type { Player } from "../../sdk/index.ts";
import { api, changeSession } from "../session/session.ts";
import { useMe } from "../session/upkeep.tsx";
import { CopyField } from "../widgets/copy-field.tsx";
import { draftOf } from "../widgets/draft.ts";
import { Field, Form, textIn } from "../widgets/form.tsx";

export function Profile({ player }: { readonly player: Player }): VNode {
  const [saved, setSaved] = useState(false);
  const draft = draftOf("profile");
  useMe();
  async function rename(data: FormData): Promise<void> {
    setSaved(false);
    const name = textIn(data, "name");
    // A name that wasn't edited may be out of date, and must not undo a change from another device.
    changeSession({
      player: await (name === player.name ? api().getMe() : api().updateMe({ name })),
    });
    draft.clear();
    setSaved(true);
  }
  return (
    <section class="panel">
      <h2>{m.profileHeading()}</h2>
      <Form onSubmit={rename}>
        <div class="inline-field">
          <Field label={m.nameField()}>
            <input {...draft.text("name", player.name)} required dir="auto" />
          </Field>
          <button type="submit">{m.saveNameButton()}</button>
        </div>
        <p class="quiet" role="status">
          {saved && `${m.nameSaved()} `}
          {m.whereNameShows()}
        </p>
      </Form>
      <details>
        <summary>{m.forPrograms()}</summary>
        <CopyField label={m.playerIdField()} value={player.id} />
      </details>
    </section>
  );
}
