import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import * as m from "#messages/table";
import { type View, view as viewOf } from "../../../viewer/engine.ts";
import { lastTurnOf, type Moment, takenOverAt } from "../../../viewer/timeline.ts";
import { missesLeft } from "../../../viewer/timeouts.ts";
import { isAway } from "../../../viewer/vacation.ts";
import { isOnSidelines, organizes } from "../../hosting/host.ts";
import { seemsStalled } from "../../hosting/stall.ts";
import { isAgainstBots } from "../../learning/against-bots.ts";
import type { Hint } from "../../learning/hint.ts";
import { HintButton } from "../../learning/hint-button.tsx";
import { Mat } from "../../mat/mat.tsx";
import { RecoveryOffer } from "../../session/recovery-key.tsx";
import { api, session } from "../../session/session.ts";
import { Talk } from "../../talk/talk.tsx";
import { TournamentLink } from "../../tournaments/tournament-link.tsx";
import { messageOf } from "../../widgets/failure.ts";
import { lazyPart } from "../../widgets/lazy.tsx";
import { SignInLink } from "../../widgets/link.tsx";
import { Page } from "../../widgets/page.tsx";
import { Deadline } from "../../widgets/time.tsx";
import { withOwnDeadline } from "../clock.ts";
import { memoryOf } from "../feed/memory.ts";
import { openingVersion } from "../feed/pace.ts";
import { withShown } from "../feed/shown.ts";
import type { Feed } from "../feed/use-feed.ts";
import { usePlayback } from "../feed/use-playback.ts";
import { GameMenu } from "../game-menu.tsx";
import { GameName } from "../game-name.tsx";
import { hindranceOf } from "../hindrance.tsx";
import { NextGame } from "../next-game.tsx";
import { Controls } from "./controls.tsx";
import { Moves, Narration } from "./moves.tsx";
import { sendMove } from "./outbox.ts";
import { usePendingMove } from "./use-pending-move.ts";

const Result = lazyPart(() => import("../../after/result.tsx").then((code) => code.Result));
const AutoplayOffer = lazyPart(() =>
  import("../../autoplay/offer.tsx").then((code) => code.AutoplayOffer),
);
const PushOffer = lazyPart(() =>
  import("../../push/push-offer.tsx").then((code) => code.PushOffer),
);
const PlayedForYou = lazyPart(() =>
  import("../../autoplay/played-for-you.tsx").then((code) => code.PlayedForYou),
);
const Sidelines = lazyPart(() =>
  import("../../hosting/sidelines.tsx").then((code) => code.Sidelines),
);

/** From this clock on, autoplay is offered. */
const SLOW_CLOCK_SECONDS = 3600;

const OUT = {
  resigned: m.watchingResigned(),
  timeout: m.watchingTimedOut(),
  forfeit: m.watchingForfeited(),
};

interface Props {
  readonly id: string;
  readonly viewer: number | null;
  readonly feed: Feed;
  readonly newest: Moment;
  readonly cameToSit: boolean;
}

/** A game that has been dealt: the mat, and under it the player's cards or the result. */
export function PlayArea({ id, viewer, feed, newest, cameToSit }: Props): VNode {
  const { timeline, game } = feed;
  const memory = memoryOf(id, session.value?.player.id);
  const pending = usePendingMove(id, viewer, feed);
  const { version, fresh, skip } = usePlayback(timeline, () =>
    openingVersion(timeline, viewer, memory.read().seen),
  );
  useLayoutEffect(() => {
    const kept = memory.read();
    const events = timeline.map(({ event }) => event);
    // Only a commitment seen before the end is evidence, since the seed is public after it.
    const running = newest.state.status === "playing";
    const commitment = kept.commitment ?? (running ? newest.state.commitment : undefined);
    // A watcher who has since become a substitute now sees more in the same events.
    const isStale = (kept.shown?.version ?? 0) < takenOverAt(timeline, viewer);
    memory.write({ commitment, shown: withShown(isStale ? undefined : kept.shown, events) });
  }, [timeline]);
  useEffect(() => memory.write({ seen: version }), [version]);

  const { event, state } = timeline[version - 1] ?? newest;
  const view = viewOf(state, viewer);
  const latest = viewOf(newest.state, viewer);
  const behind = version < timeline.length;
  const playing = view.you && !view.seats[view.you.seat]?.resigned ? view.you : null;
  const deadline = behind ? null : (withOwnDeadline(view, feed.game).turn?.deadline ?? null);
  // A bot answers at once, so after a move it may be the player's turn here again.
  const arrival = useRef(timeline.length).current;
  const done =
    latest.turn?.seat !== viewer ||
    (lastTurnOf(timeline, viewer) > arrival && latest.turn?.phase !== "drawn");
  const misses = missesLeft(newest.state, viewer);
  const stalled =
    seemsStalled(game, timeline) && !isAway(game.seats[latest.turn?.seat ?? 0]?.awayUntil);
  const [hint, setHint] = useState<Hint | null>(null);
  const waits = !!playing && !behind && !pending && waitsForPerson(latest);
  const isSlow = (game.turnTimeoutSeconds ?? Infinity) >= SLOW_CLOCK_SECONDS;
  async function saveLeads(leads: readonly number[]): Promise<void> {
    await api().setAutoplay(id, { ...playing?.autoplay, leads: [...leads] });
    feed.take();
  }
  const history = { timeline, version, viewer };
  return (
    <Page
      title={m.title()}
      tab={latest.status === "finished" ? m.gameOverTab() : (game.name ?? undefined)}
      tools={<GameMenu id={id} view={latest} feed={feed} />}
      bare
    >
      <div class="table" data-version={version}>
        <div class="play-area">
          <GameName of={game.name} />
          <TournamentLink of={game.tournament} />
          {misses !== null && (
            <p role="alert" class="warning">
              {m.timeoutWarning({ count: misses })}
            </p>
          )}
          {stalled && <p class="warning">{m.seemsStalled()}</p>}
          {playing && timeline.some(({ event }) => "autoplay" in event) && (
            <PlayedForYou timeline={timeline.slice(0, version)} viewer={playing.seat} />
          )}
          <Mat
            view={view}
            bottom={viewer ?? 0}
            event={fresh ? event : undefined}
            showing={state.hand?.showing}
            away={game.seats}
          />
          <div class="dock">
            <div class="caption">
              {done && session.value && <NextGame from={id} />}
              <p role="status">{feed.error ? messageOf(feed.error) : <Narration {...history} />}</p>
              {playing && !behind && waitsForPerson(latest) && <PushOffer />}
              {behind && (
                <button type="button" class="plain" onClick={skip}>
                  {m.skipAnimationButton()}
                </button>
              )}
              {playing && view.status === "playing" && isAgainstBots(timeline) && (
                <HintButton
                  timeline={timeline}
                  active={!hindranceOf(view, behind, pending)}
                  onHint={setHint}
                />
              )}
              <Talk game={game} />
            </div>
            {view.status === "finished" ? (
              <Result id={id} view={view} game={game} timeline={timeline} />
            ) : playing ? (
              <Controls
                view={view}
                hint={hint}
                cards={playing.cards}
                deadline={deadline}
                hindrance={hindranceOf(view, behind, pending)}
                offer={
                  waits &&
                  isSlow &&
                  !playing.autoplay.matches && (
                    <AutoplayOffer feed={feed} waitingSince={lastTurnOf(timeline, viewer)} />
                  )
                }
                saveLeads={waits && playing.autoplay.matches ? saveLeads : null}
                onMove={(move) => {
                  // The player's own move shouldn't wait for the last event to finish showing.
                  skip();
                  sendMove(id, move);
                }}
              />
            ) : isOnSidelines(newest.state) ? (
              <Sidelines feed={feed} state={newest.state} />
            ) : (
              <p class="prompt">
                <span>
                  {viewer === null
                    ? organizes(game)
                      ? m.watchingAsOrganizer()
                      : cameToSit
                        ? m.watchingTooLate()
                        : m.watching()
                    : OUT[view.seats[viewer]?.resignReason ?? "resigned"]}{" "}
                  {!session.value && <SignInLink>{m.signInIfSeated()}</SignInLink>}
                </span>
                {deadline && <Deadline at={deadline} />}
              </p>
            )}
          </div>
        </div>
        <div class="side">
          <Moves {...history} />
          <RecoveryOffer />
        </div>
      </div>
    </Page>
  );
}

function waitsForPerson({ turn, you, seats }: View): boolean {
  return turn !== null && turn.seat !== you?.seat && seats[turn.seat]?.bot === null;
}
