import type { VNode } from "preact";
import * as m from "#messages/records";
import type { Player } from "../../sdk/index.ts";
import { playerPath } from "../browser/address.ts";
import { api, changeSession } from "../session/session.ts";
import { ActionButton } from "../widgets/form.tsx";
import { Link } from "../widgets/link.tsx";

export function RecordSettings({ player: { id, program } }: { readonly player: Player }): VNode {
  async function toggle(): Promise<void> {
    changeSession({ player: await api().updateMe({ program: !program }) });
  }
  return (
    <section class="panel">
      <h2>{m.yourRecord()}</h2>
      <Link to={playerPath(id)}>{m.seeFiguresLink()}</Link>
      <p class="quiet" role="status">
        {program ? m.markedAsProgram() : m.markIfProgram()}
      </p>
      <div class="buttons">
        <ActionButton action={toggle}>{program ? m.unmarkButton() : m.markButton()}</ActionButton>
      </div>
    </section>
  );
}
