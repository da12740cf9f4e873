import type { VNode } from "preact";
import * as m from "#messages/hosting";
import { formerPlayersOf } from "../../../engine/state.ts";
import { BOT_LEVELS, type GameState } from "../../viewer/engine.ts";
import { peopleAt } from "../../viewer/invitees.ts";
import type { Feed } from "../game/feed/use-feed.ts";
import { useNames } from "../game/feed/use-names.ts";
import { api } from "../session/session.ts";
import { DialogButton } from "../widgets/dialog.tsx";
import { PlainError } from "../widgets/failure.ts";
import { ActionButton, Form, type Options, Select, textIn } from "../widgets/form.tsx";
import { PlayerName } from "../widgets/name.tsx";
import { BOT_OPTIONS, INVITE, usePeople } from "./people.ts";

interface Props {
  readonly feed: Feed;
  readonly state: GameState;
  readonly seat: number;
}

function HandOverForm({ feed, state, seat, onDone }: Props & { onDone: () => void }): VNode {
  const { id, you, organizer } = feed.game;
  const { seats } = state;
  const barred = [...peopleAt({ organizer, seats }), ...formerPlayersOf(state)];
  const people = usePeople().filter(([value]) => !barred.includes(value.slice(INVITE.length)));
  const othersPlay = seats.some(({ player, resigned }, at) => at !== seat && player && !resigned);
  // Nothing is chosen at first, since a bot can't be taken back.
  const options: Options = [["", m.chooseOption()], ...people, ...(othersPlay ? BOT_OPTIONS : [])];

  async function handOver(data: FormData): Promise<void> {
    const choice = textIn(data, "substitute");
    if (!choice) throw new PlainError(m.chooseSubstitute());
    const bot = BOT_LEVELS.find((level) => level === choice);
    await api().setSeat(id, seat, bot ? { bot } : { invite: choice.slice(INVITE.length) });
    feed.take();
    onDone();
  }

  return (
    <Form onSubmit={handOver}>
      {you ? (
        <p>
          {m.handOverOwnSeat()} {othersPlay && `${m.botTakesOverAtOnce()} `}
          {m.afterHandingOver()}
        </p>
      ) : (
        <p>
          {m.handOverOthersSeat()}
          {othersPlay && ` ${m.botTakesOverAtOnce()}`}
        </p>
      )}
      <Select label={m.substituteLabel()} name="substitute" options={options} />
      <p class="quiet">{m.substituteNote()}</p>
      <button type="submit" class="primary">
        {m.handOverSubmit()}
      </button>
    </Form>
  );
}

/** Offers a seat of a running game to a substitute, or gives it to a bot. */
export function HandOver({ feed, state, seat }: Props): VNode {
  const { invited = null, offeredBy, timeouts } = state.seats[seat] ?? {};
  const name = useNames(invited ? [invited] : []).get(invited ?? "");
  const own = feed.game.you?.seat === seat;
  const by = own && offeredBy === "organizer" ? "organizer" : "other";

  async function withdraw(): Promise<void> {
    await api().setSeat(feed.game.id, seat, {});
    feed.take();
  }

  return (
    <>
      {invited && (
        <>
          <p role="status">
            {name
              ? m.seatOfferedTo({ by, name: <PlayerName of={{ name }} /> })
              : m.seatOfferedToSomeone({ by })}
          </p>
          {(own || offeredBy === "organizer" || !!timeouts) && (
            <ActionButton action={withdraw}>{m.withdrawOfferButton()}</ActionButton>
          )}
        </>
      )}
      <DialogButton
        label={own ? m.handOverButton() : m.findSubstituteButton()}
        title={m.substituteTitle()}
      >
        {(close) => <HandOverForm feed={feed} state={state} seat={seat} onDone={close} />}
      </DialogButton>
    </>
  );
}
