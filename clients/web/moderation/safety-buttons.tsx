import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as m from "#messages/moderation";
import { address, watchCode } from "../browser/address.ts";
import { sendOnce } from "../live/send-once.ts";
import { ConfirmButton, DialogButton } from "../widgets/dialog.tsx";
import { draftOf } from "../widgets/draft.ts";
import { ActionButton, Field, Form, textIn } from "../widgets/form.tsx";
import { PlayerName } from "../widgets/name.tsx";
import { type Person, setBlocked } from "./blocks.ts";

interface Props {
  readonly person: Person;
  readonly blocked: readonly Person[];
  readonly gameId?: string | undefined;
  readonly onBlocked?: ((person: Person) => void) | undefined;
}

export function SafetyButtons({ person, blocked, gameId, onBlocked }: Props): VNode {
  const isBlocked = blocked.some(({ id }) => id === person.id);
  return (
    <div class="buttons">
      {isBlocked ? (
        <ActionButton action={() => setBlocked(person, false)}>{m.unblockButton()}</ActionButton>
      ) : (
        <ConfirmButton
          label={m.blockButton()}
          question={m.blockQuestion()}
          yes={m.blockYes()}
          action={() => setBlocked(person, true).then(() => onBlocked?.(person))}
        >
          <p>{m.blockEffect({ name: <PlayerName of={person} /> })}</p>
        </ConfirmButton>
      )}
      <DialogButton label={m.reportButton()} title={m.reportTitle()}>
        {() => <ReportForm person={person} gameId={gameId} />}
      </DialogButton>
    </div>
  );
}

function ReportForm({ person, gameId }: Pick<Props, "person" | "gameId">): VNode {
  const [sent, setSent] = useState(false);
  const draft = draftOf(`report ${person.id}`);
  async function send(data: FormData): Promise<void> {
    const codes = { inviteCode: address.value.fragment.get("invite"), watchCode: watchCode() };
    const report = { playerId: person.id, gameId, ...codes, text: textIn(data, "text") };
    await sendOnce("report", report, (client, ...rest) => client.createReport(...rest));
    draft.clear();
    setSent(true);
  }
  if (sent) return <p role="status">{m.reportSaved()}</p>;
  return (
    <Form onSubmit={send}>
      <p>
        {(gameId ? m.reportReadersInGame : m.reportReaders)({ name: <PlayerName of={person} /> })}
      </p>
      <Field label={m.reportField()}>
        <textarea {...draft.text("text")} required rows={4} maxLength={1000} dir="auto" />
      </Field>
      <button type="submit" class="primary">
        {m.sendReportButton()}
      </button>
    </Form>
  );
}
