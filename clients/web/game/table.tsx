import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Game } from "../../sdk/index.ts";
import { seatOf, view as viewOf } from "../../viewer/engine.ts";
import { noteGame } from "../live/lists.ts";
import { session } from "../session/session.ts";
import { messageOf } from "../widgets/failure.ts";
import { lazyScreen } from "../widgets/lazy.tsx";
import { PendingPage } from "../widgets/page.tsx";
import { withOwnDeadline } from "./clock.ts";
import { useFeed } from "./feed/use-feed.ts";
import { PlayArea } from "./play/play-area.tsx";
import { isHidden } from "./waiting/no-access.tsx";
import { confirmStart } from "./waiting/seating.ts";

const WaitingRoom = lazyScreen(() =>
  import("./waiting/waiting-room.tsx").then((code) => code.WaitingRoom),
);
const Cancelled = lazyScreen(() => import("./cancelled.tsx").then((code) => code.Cancelled));

interface Props {
  readonly game: Game;
  /** The viewer came by the lobby or an invitation, while a seat seemed open. */
  readonly cameToSit: boolean;
  /** The viewer's seat is no longer the one in `game`, as after leaving from another tab. */
  readonly onSeatChanged: () => void;
}

/** A game that the viewer has a seat in, or may watch. */
export function Table({ game, cameToSit, onSeatChanged }: Props): VNode {
  const viewer = game.you?.seat ?? null;
  const playerId = session.value?.player.id ?? null;
  const feed = useFeed(game);
  const { timeline, error } = feed;
  const newest = timeline.at(-1);

  const seatChanged = isHidden(error) || (!!newest && seatOf(newest.state, playerId) !== viewer);
  useEffect(() => {
    if (seatChanged) onSeatChanged();
  }, [seatChanged]);

  const seatEntropy = newest?.state.seats[viewer ?? 0]?.entropy;
  useEffect(() => {
    if (playerId) confirmStart(playerId, seatEntropy);
  }, [seatEntropy]);

  useEffect(() => {
    if (!newest || seatChanged) return;
    noteGame({ ...feed.game, ...withOwnDeadline(viewOf(newest.state, viewer), feed.game) });
  }, [newest, feed.game]);

  if (!newest || seatChanged) return <PendingPage fault={error ? messageOf(error) : undefined} />;
  const view = viewOf(newest.state, viewer);
  if (newest.event.type === "gameCancelled") {
    return (
      <Cancelled
        game={feed.game}
        view={view}
        reason={newest.event.reason}
        seat={newest.event.seat}
      />
    );
  }
  if (view.status === "waiting") return <WaitingRoom game={game} view={view} feed={feed} />;
  return (
    <PlayArea id={game.id} viewer={viewer} feed={feed} newest={newest} cameToSit={cameToSit} />
  );
}
