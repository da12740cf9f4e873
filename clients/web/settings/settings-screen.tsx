import type { VNode } from "preact";
import * as m from "#messages/settings";
import { AutoplaySettings } from "../autoplay/default-settings.tsx";
import { LanguageChoice } from "../language/language-choice.tsx";
import { SoundSettings } from "../learning/sound-settings.tsx";
import { BlockedPlayers } from "../moderation/blocked-players.tsx";
import { RecordSettings } from "../records/record-settings.tsx";
import type { Session } from "../session/session.ts";
import { VacationSettings } from "../vacation/vacation-settings.tsx";
import { Page } from "../widgets/page.tsx";
import { ConnectedApps } from "./connected-apps.tsx";
import { Keys } from "./keys.tsx";
import { Leaving } from "./leaving.tsx";
import { Notifications } from "./notifications.tsx";
import { Profile } from "./profile.tsx";

export function SettingsScreen({ session }: { readonly session: Session }): VNode {
  return (
    <Page title={m.title()} narrow>
      <Notifications />
      <section class="panel">
        <LanguageChoice />
      </section>
      <SoundSettings />
      <Keys />
      <ConnectedApps />
      <Profile player={session.player} />
      <RecordSettings player={session.player} />
      <AutoplaySettings />
      <VacationSettings />
      <BlockedPlayers />
      <Leaving />
    </Page>
  );
}
