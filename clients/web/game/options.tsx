import type { VNode } from "preact";
import * as m from "#messages/options";
import type { AutoplayHabits, View } from "../../../engine/index.ts";
import { AutoplayChoices } from "../autoplay/choices.tsx";
import { TableOptions } from "../hosting/table-options.tsx";
import { PeopleButton } from "../moderation/people-button.tsx";
import { Terms } from "../rules/terms.tsx";
import { api } from "../session/session.ts";
import { ConfirmButton } from "../widgets/dialog.tsx";
import { Link } from "../widgets/link.tsx";
import { PlayerName } from "../widgets/name.tsx";
import type { Feed } from "./feed/use-feed.ts";
import { GameName } from "./game-name.tsx";

interface Props {
  readonly id: string;
  readonly view: View;
  readonly feed: Feed;
  readonly close: () => void;
}

/** What a running game's Options dialog holds. */
export function Options({ id, view, feed, close }: Props): VNode {
  const seat = view.you && view.seats[view.you.seat];

  async function setAutoplay(habits: AutoplayHabits): Promise<void> {
    const leads = habits.matches ? [...(view.you?.autoplay.leads ?? [])] : [];
    await api().setAutoplay(id, { ...habits, leads });
    feed.take();
  }

  async function resign(): Promise<void> {
    feed.take(await api().resignGame(id));
  }

  return (
    <>
      <GameName of={feed.game.name} />
      {feed.game.organizer && (
        <p>{m.organizedBy({ name: <PlayerName of={feed.game.organizer} /> })}</p>
      )}
      <Terms game={feed.game} />
      {view.you && seat && !seat.resigned && view.status === "playing" && (
        <>
          <h3>{seat.autoplay ? m.autoplayIsOn() : m.autoplayIsOff()}</h3>
          <AutoplayChoices habits={view.you.autoplay} save={setAutoplay} />
          <div class="buttons">
            <ConfirmButton
              label={m.resignButton()}
              question={m.resignQuestion()}
              yes={m.resignYes()}
              action={() => resign().then(close)}
            >
              <p>{m.resignWarning()}</p>
            </ConfirmButton>
          </div>
        </>
      )}
      <TableOptions feed={feed} />
      <PeopleButton game={feed.game} />
      {seat && <Link to="/settings">{m.settingsLink()}</Link>}
    </>
  );
}
