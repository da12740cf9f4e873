import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as m from "#messages/autoplayOffer";
import { memoryOf } from "../game/feed/memory.ts";
import type { Feed } from "../game/feed/use-feed.ts";
import { api, playerId } from "../session/session.ts";
import { ActionButton } from "../widgets/form.tsx";
import { Icon } from "../widgets/icon.tsx";

const ANSWERED = -1;

interface Props {
  readonly feed: Feed;
  /** The version of the player's last play, which tells one wait from the next. */
  readonly waitingSince: number;
}

/** Offers `matches` during a player's first wait in a game. */
export function AutoplayOffer({ feed, waitingSince }: Props): VNode | null {
  const { id } = feed.game;
  const memory = memoryOf(id, playerId.value);
  const [offeredAt, setOfferedAt] = useState(memory.read().autoplayOfferedAt ?? waitingSince);
  useEffect(() => memory.write({ autoplayOfferedAt: offeredAt }), [offeredAt]);
  if (offeredAt !== waitingSince) return null;

  async function accept(): Promise<void> {
    await api().setAutoplay(id, { matches: true });
    setOfferedAt(ANSWERED);
    feed.take();
  }
  return (
    <div class="autoplay-note">
      <p>{m.offer()}</p>
      <ActionButton action={accept}>{m.acceptOfferButton()}</ActionButton>
      <button
        type="button"
        class="icon"
        aria-label={m.declineOfferButton()}
        onClick={() => setOfferedAt(ANSWERED)}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}
