import type * as Notices from "#messages/notices";
import type { NamedPlayer } from "../../../../engine/index.ts";
import { BOT_LEVELS, passesForLabel, seatNames } from "../../../../engine/index.ts";
import type { GameView } from "../../games/views/present.ts";
import { noticesIn } from "./catalogue.ts";
import type { Notification } from "./notification.ts";
import { SAMPLE_OPPONENT } from "./samples.ts";

/** Makes a name plain text in a channel's markup. */
export type NameEscape = (name: string) => string;

type Named = NamedPlayer & { readonly id?: string };

/** How one channel writes in one language. */
export interface Wording {
  readonly m: typeof Notices;
  readonly asText: NameEscape;
  nameOf(player: Named): string;
  /** By seat, and null for an empty one. */
  namesAt(game: GameView): (string | null)[];
  listOf(names: readonly string[]): string;
}

export async function wordingFor(
  { language }: Pick<Notification, "language">,
  asText: NameEscape = (name) => name,
): Promise<Wording> {
  const m = await noticesIn(language);
  const botName = (level: string): string => m.botNameAfterAnyPreposition({ level });
  const labels = [m.deletedPlayerName(), ...BOT_LEVELS.map(botName)];
  // English has "and" between all names, since a comma has just set off the receiver's.
  const listOf = (names: readonly string[]): string =>
    language === "en" ? names.join(" and ") : new Intl.ListFormat(language).format(names);

  function labelOf({ id, name, deleted }: Named): string {
    if (deleted) return m.deletedPlayerName();
    if (id === SAMPLE_OPPONENT.id) return m.sampleOpponentName();
    return passesForLabel(name, labels) ? m.misleadingName({ name }) : name;
  }

  /** A name that could pass for two names, or for the end of a sentence, is quoted. */
  function written(name: string): string {
    const spaced = name.toLowerCase().replace(/\s/g, " ");
    // Spanish has another "and" before an i.
    const joins = ["a", "i"].some((next) => spaced.includes(listOf(["a", next]).slice(1, -1)));
    return joins || /,|[.!?]\s/.test(name) ? m.quotedName({ name: asText(name) }) : asText(name);
  }

  return {
    m,
    asText,
    listOf,
    nameOf: (player) => written(labelOf(player)),
    namesAt: ({ seats }) => seatNames(seats, botName, labelOf).map((name) => name && written(name)),
  };
}
