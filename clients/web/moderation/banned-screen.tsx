import type { VNode } from "preact";
import * as m from "#messages/settings";
import { DeleteAccount } from "../settings/leaving.tsx";
import { leave } from "../settings/sign-out.tsx";
import { ConfirmButton } from "../widgets/dialog.tsx";
import { Page } from "../widgets/page.tsx";

/**
 * Shown to a banned player in place of every other screen, since the server refuses their requests.
 */
export function BannedScreen(): VNode {
  return (
    <Page title={m.bannedTitle()} narrow tools={false}>
      <section class="panel">
        <p role="alert">{m.banned()}</p>
        <div class="buttons">
          <ConfirmButton
            label={m.signOutButton()}
            question={m.signOutQuestion()}
            yes={m.signOutYes()}
            action={async () => leave()}
          >
            <p>{m.bannedSignOutEffect()}</p>
          </ConfirmButton>
          <DeleteAccount />
        </div>
      </section>
    </Page>
  );
}
