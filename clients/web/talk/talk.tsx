import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import * as m from "#messages/talkButton";
import type { Game, Message } from "../../sdk/index.ts";
import { address } from "../browser/address.ts";
import { onChange } from "../browser/on-change.ts";
import { organizes } from "../hosting/host.ts";
import { onFrame } from "../live/stream.ts";
import { session } from "../session/session.ts";
import { Icon } from "../widgets/icon.tsx";
import { lazyPart } from "../widgets/lazy.tsx";
import { Name, PlayerName } from "../widgets/name.tsx";
import { useUnread } from "./unread.ts";

const TalkSheet = lazyPart(() => import("./talk-sheet.tsx").then((code) => code.TalkSheet));

const BUBBLE_MS = 6000;

/** Outside the components, so that the sheet stays open through the deal. */
const sheetOpen = signal(false);

onChange(address, () => {
  sheetOpen.value = false;
});

/** Table talk, for whoever is at a table that has it, with someone to talk to. */
export function Talk({ game }: { readonly game: Game }): VNode | null {
  const people = game.seats.filter(({ bot }) => !bot).length + (game.organizer ? 1 : 0);
  return game.talk && people > 1 && (game.you || organizes(game)) ? (
    <TalkButton game={game} />
  ) : null;
}

function TalkButton({ game }: { readonly game: Game }): VNode {
  const { id } = game;
  const open = sheetOpen.value;
  const [heard, setHeard] = useState<Message | null>(null);
  const button = useRef<HTMLButtonElement>(null);
  const unread = useUnread().has(id) && !open;

  useEffect(() => {
    setHeard(null);
    if (open) return;
    return onFrame((frame) => {
      if (
        frame.type === "message" &&
        frame.gameId === id &&
        frame.message.player.id !== session.value?.player.id
      )
        setHeard(frame.message);
    });
  }, [open]);
  useEffect(() => {
    if (!heard) return;
    const timer = setTimeout(() => setHeard(null), BUBBLE_MS);
    return () => clearTimeout(timer);
  }, [heard]);

  function close(): void {
    sheetOpen.value = false;
    button.current?.focus();
  }

  return (
    <>
      <button
        ref={button}
        type="button"
        class="plain to-talk"
        aria-expanded={open}
        onClick={() => {
          sheetOpen.value = !open;
        }}
      >
        <Icon name="talk" />
        <span class="talk-label">{m.label()}</span>
        {unread && <span class={m.unreadMark()} role="img" aria-label={m.unreadMark()} />}
      </button>
      <div class="talk-place">
        <div aria-live="polite">
          {heard && (
            <div class="bubble">
              <PlayerName of={heard.player} />: <Name of={heard.text} class="said" />
            </div>
          )}
        </div>
        {open && <TalkSheet game={game} onClose={close} />}
      </div>
    </>
  );
}
