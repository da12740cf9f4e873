import type { VNode } from "preact";
import * as m from "#messages/hosting";
import { BOT_LEVELS, type SeatView } from "../../viewer/engine.ts";
import type { Feed } from "../game/feed/use-feed.ts";
import { SeatName } from "../mat/seat-name.tsx";
import { api } from "../session/session.ts";
import { ConfirmButton, DialogButton } from "../widgets/dialog.tsx";
import { Form, type Options, Select, textIn } from "../widgets/form.tsx";
import { fillSeatIfEmpty } from "./fill-seat.ts";
import { BOT_OPTIONS, INVITE, usePeople } from "./people.ts";
import { WatchLink } from "./watch-link.tsx";

interface Props {
  readonly seats: readonly SeatView[];
  readonly feed: Feed;
}

function SeatForm({
  seats,
  feed,
  seat,
  onDone,
}: Props & { seat: number; onDone: () => void }): VNode {
  const { id, rated } = feed.game;
  const people = usePeople();
  const present = seats.map(({ player, invited }) => INVITE + (player?.id ?? invited));
  const options: Options = [
    ["open", m.openSeatOption()],
    ...(rated ? [] : BOT_OPTIONS),
    ...people.filter(([value]) => !present.includes(value)),
  ];

  async function change(data: FormData): Promise<void> {
    const choice = textIn(data, "occupant");
    await api().setSeat(id, seat, {
      bot: BOT_LEVELS.find((level) => level === choice) ?? null,
      invite: choice.startsWith(INVITE) ? choice.slice(INVITE.length) : null,
    });
    feed.take();
    onDone();
  }

  return (
    <Form onSubmit={change}>
      {(seats[seat]?.player || seats[seat]?.invited) && (
        <p>{m.occupantWillBeOut({ name: <SeatName seats={seats} seat={seat} you={null} /> })}</p>
      )}
      <Select label={m.giveSeatLabel()} name="occupant" options={options} />
      <p class="quiet">{rated ? m.ratedHasNoBots() : m.dealtOnceFull()}</p>
      <button type="submit" class="primary">
        {m.changeSeatSubmit()}
      </button>
    </Form>
  );
}

/** What the host can do while a table waits. */
export function HostTools({ seats, feed }: Props): VNode {
  const { id, you, rated, visibility } = feed.game;
  const empty = seats.filter(({ player, bot }) => !player && !bot);

  async function startWithBots(): Promise<void> {
    for (const { seat } of empty) await fillSeatIfEmpty(id, seat, { bot: "normal" });
    feed.take();
  }

  return (
    <>
      <h3>{m.seatsHeading()}</h3>
      <ul class="rows">
        {seats.map(({ seat }) =>
          seat === you?.seat ? null : (
            <li key={seat}>
              <SeatName seats={seats} seat={seat} you={null} />
              <DialogButton
                label={m.changeSeatButton({ number: seat + 1 })}
                title={m.seatTitle({ number: seat + 1 })}
                class="plain"
              >
                {(close) => <SeatForm seats={seats} feed={feed} seat={seat} onDone={close} />}
              </DialogButton>
            </li>
          ),
        )}
      </ul>
      {!rated && seats.some(({ player }) => player) && (
        <ConfirmButton
          label={m.startWithBotsButton()}
          question={m.startWithBotsQuestion()}
          yes={m.startWithBotsYes()}
          harmless
          action={startWithBots}
        >
          <p>{m.startWithBotsNote()}</p>
        </ConfirmButton>
      )}
      {visibility === "private" && (
        <DialogButton label={m.letOthersWatch()} title={m.watchDialogTitle()}>
          {() => <WatchLink id={id} />}
        </DialogButton>
      )}
    </>
  );
}
