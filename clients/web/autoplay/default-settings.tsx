import type { VNode } from "preact";
import * as m from "#messages/autoplayChoices";
import { queries } from "../live/queries.ts";
import { useQuery } from "../live/use-query.ts";
import { api } from "../session/session.ts";
import { AutoplayChoices } from "./choices.tsx";

export function AutoplaySettings(): VNode {
  const { data: player } = useQuery(["me"], (options) => api().getMe(options));
  return (
    <section class="panel">
      <h2>{m.settingsHeading()}</h2>
      <p>{m.settingsIntro()}</p>
      {player?.autoplay && (
        <AutoplayChoices
          habits={player.autoplay}
          save={async (autoplay) =>
            queries.setQueryData(["me"], await api().updateMe({ autoplay }))
          }
        />
      )}
    </section>
  );
}
