import type { VNode } from "preact";
import * as m from "#messages/hosting";
import { gamePath } from "../browser/address.ts";
import { ROOT_URL } from "../browser/root.ts";
import type { Feed } from "../game/feed/use-feed.ts";
import { api } from "../session/session.ts";
import { CopyField } from "../widgets/copy-field.tsx";
import { ConfirmButton } from "../widgets/dialog.tsx";
import { ExtraTime } from "./extra-time.tsx";
import { hosts, organizes } from "./host.ts";
import { RunningSeats } from "./running-seats.tsx";
import { seemsStalled } from "./stall.ts";
import { WatchLink } from "./watch-link.tsx";

/** The part of a dealt game's options that concerns its clock, its seats and its watchers. */
export function TableOptions({ feed }: { readonly feed: Feed }): VNode {
  const { game, timeline } = feed;
  const state = timeline.at(-1)?.state;
  const running = state?.status === "playing";
  return (
    <>
      {running && <ExtraTime feed={feed} state={state} />}
      {running && <RunningSeats feed={feed} state={state} />}
      {running && (organizes(game) || seemsStalled(game, timeline)) && (
        <ConfirmButton
          label={m.callOffButton()}
          question={m.callOffQuestion()}
          yes={m.callOffYes()}
          action={async () => feed.take(await api().cancelGame(game.id))}
        >
          <p>{m.callOffNote()}</p>
        </ConfirmButton>
      )}
      {hosts(game) && game.visibility === "private" && <WatchLink id={game.id} />}
      {game.visibility === "public" && (
        <CopyField label={m.watchLinkLabel()} value={ROOT_URL + gamePath(game.id)} share />
      )}
    </>
  );
}
