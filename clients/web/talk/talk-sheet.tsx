import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as names from "#messages/names";
import * as m from "#messages/talk";
import type { Game, Message } from "../../sdk/index.ts";
import { isComposing } from "../browser/composition.ts";
import { adoptStyles } from "../browser/styles.ts";
import { type Person, useBlocked } from "../moderation/blocks.ts";
import { People } from "../moderation/people.tsx";
import { session } from "../session/session.ts";
import { Dialog } from "../widgets/dialog.tsx";
import { draftOf } from "../widgets/draft.ts";
import { messageOf } from "../widgets/failure.ts";
import { ActionButton, Fault, Form, textIn } from "../widgets/form.tsx";
import { Icon } from "../widgets/icon.tsx";
import { Name, PlayerName } from "../widgets/name.tsx";
import { When } from "../widgets/time.tsx";
import styles from "./talk-sheet.css";
import { useMessages } from "./use-messages.ts";
import { useSteadyLog } from "./use-steady-log.ts";

adoptStyles(styles);

const PHRASES = [m.phraseGoodLuck(), m.phraseNiceOne(), m.phraseOuch(), m.phraseGoodGame()];
const LONGEST = 280;

interface Props {
  readonly game: Game;
  readonly onClose: () => void;
}

/** Since a line was fetched, its speaker may have been renamed, deleted or blocked. */
function asTheyStand(
  said: readonly Message[],
  { seats, organizer }: Game,
  hidden: readonly Person[],
): Message[] {
  const atTable = [organizer, ...seats.map(({ player }) => player)];
  return said
    .map((line) => ({
      ...line,
      player: atTable.find((now) => now?.id === line.player.id) ?? line.player,
    }))
    .filter(({ player }) => !player.deleted && !hidden.some(({ id }) => id === player.id));
}

/** The game whose sheet last closed while its field had the focus. */
let typingIn: string | null = null;

/** Not modal, so that the player can go on picking cards under it. */
export function TalkSheet({ game, onClose }: Props): VNode {
  const { id } = game;
  const { messages: said, error, showEarlier, say } = useMessages(id);
  const [speaker, setSpeaker] = useState<Person | null>(null);
  const hidden = useBlocked({ read: false }).people ?? [];
  const messages = said && asTheyStand(said, game, hidden);
  const draft = draftOf(`talk ${id}`);
  const log = useSteadyLog(messages);
  const field = useRef<HTMLInputElement>(null);

  // The deal replaces the screen. Without the focus, the rest of a line would pick and play cards.
  useLayoutEffect(() => {
    const input = field.current;
    if (typingIn === id) input?.focus({ preventScroll: true });
    return () => {
      typingIn = document.activeElement === input ? id : null;
    };
  }, []);

  async function send(data: FormData): Promise<void> {
    const text = textIn(data, "text");
    if (!text) return;
    await say(text);
    // The player may have begun their next line meanwhile.
    if (draft.get("text").trim() === text) draft.clear();
  }

  function onKeyDown(event: KeyboardEvent): void {
    // What is typed here must not pick or play a card.
    event.stopPropagation();
    if (event.key === "Escape" && !speaker && !isComposing(event)) onClose();
  }

  return (
    <section class="talk panel" aria-label={m.sheetLabel()} onKeyDown={onKeyDown}>
      <button type="button" class="icon" aria-label={m.closeButton()} onClick={onClose}>
        <Icon name="close" />
      </button>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard scrolls it from within */}
      <div ref={log} role="log" aria-label={m.messagesLabel()} tabIndex={0}>
        {showEarlier && (
          <ActionButton class="plain" action={showEarlier}>
            {m.showEarlierButton()}
          </ActionButton>
        )}
        {messages?.length === 0 && <p class="quiet">{m.nothingSaid()}</p>}
        {messages?.map(({ id, player, text, createdAt }) => (
          <p key={id}>
            {player.id === session.value?.player.id ? (
              <b>{names.you()}</b>
            ) : (
              <button
                type="button"
                class="speaker"
                title={m.blockOrReport()}
                aria-haspopup="dialog"
                onClick={() => setSpeaker(player)}
              >
                <PlayerName of={player} />
              </button>
            )}{" "}
            <small class="quiet">
              <When at={createdAt} />
            </small>
            <Name of={text} class="said" />
          </p>
        ))}
      </div>
      <Fault>{error ? messageOf(error) : ""}</Fault>
      <div class="buttons phrases">
        {PHRASES.map((phrase) => (
          <ActionButton key={phrase} action={() => say(phrase)}>
            {phrase}
          </ActionButton>
        ))}
      </div>
      <Form onSubmit={send}>
        <div class="inline-field">
          <div class="field">
            <input
              ref={field}
              {...draft.text("text")}
              aria-label={m.inputLabel()}
              placeholder={m.inputLabel()}
              maxLength={LONGEST}
              autoComplete="off"
              enterKeyHint="send"
              dir="auto"
            />
          </div>
          <button type="submit">{m.sendButton()}</button>
        </div>
      </Form>
      {speaker && (
        <Dialog title={m.blockOrReport()} onClose={() => setSpeaker(null)}>
          {() => <People people={[speaker]} gameId={id} />}
        </Dialog>
      )}
    </section>
  );
}
