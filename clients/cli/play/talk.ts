import type { Game, MatchemClient, Message } from "../../sdk/index.ts";
import { playerName } from "../../text/names.ts";
import { type Part, styled } from "../terminal/text.ts";

const RECALLED = 10;
const POLL_MS = 15_000;

export function talkLine({ player, text }: Message): Part[] {
  return [styled("magenta", `${playerName(player)} says: `), text];
}

export interface TableTalk {
  say(text: string): Promise<void>;
  close(): void;
}

/** Shows each message once: the last few, then those of the stream, or of a poll while there is none. */
export function joinTalk(
  client: MatchemClient,
  game: Game,
  show: (message: Message) => void,
): TableTalk {
  const heard = new Set<string>();
  const closing = new AbortController();
  const options = { signal: closing.signal, retries: 0 };
  let live = false;

  function hear(messages: readonly Message[]): void {
    const news = messages.filter(({ id }) => !heard.has(id) && !closing.signal.aborted);
    for (const message of news) {
      heard.add(message.id);
      show(message);
    }
    const upTo = news.at(-1)?.id;
    // A failure of the talk must not end the game.
    if (upTo) client.markMessagesRead(game.id, { upTo }, options).catch(() => {});
  }

  function catchUp(): void {
    client.listMessages(game.id, { limit: RECALLED }, options).then(
      ({ items }) => hear(items.toReversed()),
      () => {},
    );
  }

  const say = async (text: string): Promise<void> =>
    hear([await client.postMessage(game.id, { text })]);
  const alone = !game.organizer && game.seats.filter(({ bot }) => !bot).length < 2;
  if (!game.talk || alone || !(game.you || game.organizer)) return { say, close: () => {} };

  const subscription = client.subscribe((notice) => {
    if (notice.type === "message" && notice.gameId === game.id) hear([notice.message]);
    if (notice.type !== "live" && notice.type !== "down") return;
    live = notice.type === "live";
    catchUp();
  });
  const timer = setInterval(() => live || catchUp(), POLL_MS);
  return {
    say,
    close() {
      closing.abort();
      subscription.close();
      clearInterval(timer);
    },
  };
}
