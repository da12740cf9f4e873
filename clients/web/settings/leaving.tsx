import type { VNode } from "preact";
import * as m from "#messages/settings";
import { api, changeSession, endDeleted } from "../session/session.ts";
import { ConfirmButton, DialogButton } from "../widgets/dialog.tsx";
import { SignOut } from "./sign-out.tsx";

/** If the answer is lost, the next request that is refused shows that the account is gone. */
async function deleteAccount(): Promise<void> {
  changeSession({ deleteAskedAt: Date.now() });
  await api().deleteMe();
  endDeleted();
}

export function DeleteAccount(): VNode {
  return (
    <ConfirmButton
      label={m.deleteAccountButton()}
      question={m.deleteAccountQuestion()}
      yes={m.deleteAccountYes()}
      action={deleteAccount}
    >
      <p>{m.deleteAccountEffect()}</p>
    </ConfirmButton>
  );
}

export function Leaving(): VNode {
  return (
    <section class="panel">
      <h2>{m.leavingHeading()}</h2>
      <div class="buttons">
        <DialogButton label={m.signOutButton()} title={m.signOutQuestion()} class="danger">
          {(close) => <SignOut close={close} />}
        </DialogButton>
        <DeleteAccount />
      </div>
    </section>
  );
}
