import type { VNode } from "preact";
import * as m from "#messages/sidelines";
import type { Game } from "../../sdk/index.ts";
import type { GameState } from "../../viewer/engine.ts";
import { peopleAt } from "../../viewer/invitees.ts";
import { navigate } from "../browser/address.ts";
import type { Feed } from "../game/feed/use-feed.ts";
import { noteGone } from "../live/lists.ts";
import { SeatName } from "../mat/seat-name.tsx";
import { BlockWarning } from "../moderation/block-warning.tsx";
import { StrangerWarning } from "../moderation/stranger-warning.tsx";
import { Terms } from "../rules/terms.tsx";
import { api, playerId } from "../session/session.ts";
import { ActionButton } from "../widgets/form.tsx";
import { PlayerName } from "../widgets/name.tsx";

interface Props {
  readonly feed: Feed;
  readonly state: GameState;
}

async function decline({ id }: Game): Promise<void> {
  await api().leaveGame(id);
  noteGone(id);
  navigate("/");
}

function SeatOffer({ feed, state, seat }: Props & { readonly seat: number }): VNode {
  const { game } = feed;
  const { seats } = state;
  const holder = <SeatName seats={seats} seat={seat} you={null} />;

  async function accept(): Promise<void> {
    await api().joinGame(game.id, {});
    feed.take();
  }

  return (
    <section class="panel" aria-label={m.offerLabel()}>
      <p>
        <strong>
          {seats[seat]?.offeredBy === "organizer" && game.organizer
            ? m.organizerAsksYou({ organizer: <PlayerName of={game.organizer} />, holder })
            : m.holderAsksYou({ holder })}
        </strong>{" "}
        {m.offerNote()}
      </p>
      <StrangerWarning gameId={game.id} />
      <Terms game={game} />
      <BlockWarning people={peopleAt({ ...game, seats })}>
        <div class="buttons wide">
          <ActionButton class="primary" action={accept}>
            {m.takeSeatButton()}
          </ActionButton>
          <ActionButton action={() => decline(game)}>{m.declineButton()}</ActionButton>
        </div>
      </BlockWarning>
    </section>
  );
}

/** For a watcher who is offered a seat, or who had one. */
export function Sidelines({ feed, state }: Props): VNode {
  const offered = state.seats.findIndex(({ invited }) => invited === playerId.value);
  if (offered >= 0) return <SeatOffer feed={feed} state={state} seat={offered} />;
  const { timeline } = feed;
  const left = timeline.find(
    ({ event }) =>
      event.type === "seatTakenOver" &&
      timeline[event.seq - 2]?.state.seats[event.seat]?.player?.id === playerId.value,
  );
  return (
    <p class="prompt" role="status">
      {left?.event.type === "seatTakenOver" && (
        <span>
          {m.seatHandedOver({
            by: left.event.by === "organizer" ? "organizer" : "other",
            name: <SeatName seats={left.state.seats} seat={left.event.seat} you={null} />,
          })}
        </span>
      )}
    </p>
  );
}
