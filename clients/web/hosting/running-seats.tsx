import { Fragment, type VNode } from "preact";
import * as m from "#messages/hosting";
import type { GameState } from "../../viewer/engine.ts";
import type { Feed } from "../game/feed/use-feed.ts";
import { sendOnce } from "../live/send-once.ts";
import { SeatName } from "../mat/seat-name.tsx";
import { ConfirmButton } from "../widgets/dialog.tsx";
import { HandOver } from "./hand-over.tsx";
import { organizes } from "./host.ts";

interface Props {
  readonly feed: Feed;
  readonly state: GameState;
}

/** What a player can do with their own seat in a running game, and an organizer with anyone's. */
export function RunningSeats({ feed, state }: Props): VNode | null {
  const { game } = feed;
  const { seats } = state;
  const changesHands = !game.rated && !game.tournament;
  const inPlay = seats.flatMap(({ player, resigned }, seat) => (player && !resigned ? seat : []));
  if (!organizes(game)) {
    return game.you && changesHands && inPlay.includes(game.you.seat) ? (
      <>
        <h3>{m.yourSeatHeading()}</h3>
        <HandOver feed={feed} state={state} seat={game.you.seat} />
      </>
    ) : null;
  }

  const forfeit = (seat: number): Promise<void> =>
    sendOnce(`forfeit ${game.id}`, { seat }, (client, body, options) =>
      client.forfeitSeat(game.id, body, options),
    ).then(feed.take);
  return (
    <>
      {inPlay.map((seat) => {
        const name = <SeatName seats={seats} seat={seat} you={null} />;
        return (
          <Fragment key={seat}>
            <h3 id={`seat-${seat}`}>{name}</h3>
            <section class="buttons wide" aria-labelledby={`seat-${seat}`}>
              {changesHands && <HandOver feed={feed} state={state} seat={seat} />}
              <ConfirmButton
                label={m.forfeitButton()}
                question={m.forfeitQuestion()}
                yes={m.forfeitYes()}
                action={() => forfeit(seat)}
              >
                <p>
                  {m.forfeitNote({ name })}
                  {game.rated && ` ${m.forfeitRatedNote()}`}
                </p>
              </ConfirmButton>
            </section>
          </Fragment>
        );
      })}
    </>
  );
}
