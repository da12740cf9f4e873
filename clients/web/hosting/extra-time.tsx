import type { VNode } from "preact";
import * as m from "#messages/hosting";
import { EXTRA_TIME } from "../../../engine/extra-time.ts";
import type { Game } from "../../sdk/index.ts";
import type { GameState } from "../../viewer/engine.ts";
import { isLive } from "../../viewer/paces.ts";
import type { Feed } from "../game/feed/use-feed.ts";
import { sendOnce } from "../live/send-once.ts";
import { SeatName } from "../mat/seat-name.tsx";
import { ActionButton } from "../widgets/form.tsx";
import { Deadline } from "../widgets/time.tsx";
import { lengthOf } from "../widgets/words.ts";
import { organizes } from "./host.ts";

const AMOUNTS = { live: [60, 300, 3600], slow: [3600, 86_400, 604_800] };

function mayGiveTime(game: Game, { turn, seats }: GameState): boolean {
  if (!turn || game.turnTimeoutSeconds === null || !seats[turn.seat]?.player) return false;
  if (organizes(game)) return true;
  const { you } = game;
  return !!you && !game.tournament && you.seat !== turn.seat && !seats[you.seat]?.resigned;
}

interface Props {
  readonly feed: Feed;
  readonly state: GameState;
}

export function ExtraTime({ feed, state }: Props): VNode | null {
  const { game } = feed;
  const { turn, seats, timeAdded = { seconds: 0, times: 0 } } = state;
  if (!turn || !mayGiveTime(game, state)) return null;
  const left = timeAdded.times < EXTRA_TIME.times ? EXTRA_TIME.seconds - timeAdded.seconds : 0;
  const amounts = AMOUNTS[isLive(game.turnTimeoutSeconds) ? "live" : "slow"].filter(
    (seconds) => seconds <= left,
  );
  const give = (seconds: number): Promise<void> =>
    sendOnce(`time ${game.id} ${turn.number}`, { seconds }, (client, body, options) =>
      client.giveExtraTime(game.id, body, options),
    ).then(feed.take);
  const name = <SeatName seats={seats} seat={turn.seat} you={null} />;

  return (
    <>
      <h3>{m.moreTimeHeading()}</h3>
      <p aria-live="polite">
        {game.turn?.deadline
          ? m.toMoveWithTimeLeft({ name, timeLeft: <Deadline at={game.turn.deadline} /> })
          : m.toMove({ name })}{" "}
        {amounts.length === 0 && m.noMoreExtraTime()}
      </p>
      <div class="buttons compact wide">
        {amounts.map((seconds) => (
          <ActionButton key={seconds} action={() => give(seconds)}>
            {m.addTimeButton({ span: lengthOf(seconds) })}
          </ActionButton>
        ))}
      </div>
    </>
  );
}
