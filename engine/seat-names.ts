import type { BotLevel } from "./state.ts";

export interface NamedPlayer {
  readonly name: string;
  readonly deleted?: boolean | undefined;
}

/** A seat, as a game or a list of games shows it. */
export interface NamedSeat {
  readonly player: NamedPlayer | null;
  readonly bot: BotLevel | null;
}

/** What clients call the reader, a built-in bot, an empty seat and a deleted player, in letters alone. */
const LABEL =
  /^(you|(the)?(easy|normal|hard)bot|.*thebot|(an)?(openseat|invited(player)?)|deletedplayer)$/;

/** Characters that take no room, as part of a character class. As literals, these would slow each cold start. */
const INVISIBLE = String.raw`\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}`;
/**
 * Characters that are drawn as a gap. The listed ones are needed because Unicode classes them as
 * symbols or letters.
 */
const BLANK = String.raw`\p{White_Space}\u2800\uFFFC\u{13441}\u{13442}\u{1D159}`;
const NOT_LETTER = String.raw`\P{L}`;

/**
 * Lower-case Cyrillic and Greek letters, and below them the Latin letters that they or their
 * capitals look like.
 */
const LOOKALIKES = "авеһнікморстуүѕԁαβεηικμνορτυ";
const LATIN = "abehhikmopctyysdabehikmnopty";

/** Equal for names that differ only in case, normalization, spacing or invisible characters. */
export function comparableName(name: string): string {
  return name
    .replace(new RegExp(`[${INVISIBLE}]`, "gu"), "")
    .normalize("NFKD")
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replace(new RegExp(`[${BLANK}]+`, "gu"), " ")
    .trim();
}

function lettersOf(name: string): string {
  const letters = [...comparableName(name).replace(new RegExp(NOT_LETTER, "gu"), "")];
  return letters.map((letter) => LATIN[LOOKALIKES.indexOf(letter)] ?? letter).join("");
}

/** Whether a name could pass for none, for one of the clients' English labels, or for one of `labels`. */
export function passesForLabel(name: string, labels: readonly string[] = []): boolean {
  const letters = lettersOf(name);
  return (
    !comparableName(name) ||
    LABEL.test(letters) ||
    labels.some((label) => lettersOf(label) === letters)
  );
}

/** A player's name, marked where it could pass for one of the clients' own labels, or for none. */
export function honestName({ name, deleted }: NamedPlayer): string {
  return !deleted && passesForLabel(name) ? `${name} (nickname)` : name;
}

function clashes(names: readonly (string | null)[]): boolean[] {
  const keys = names.map((name) => (name === null ? null : comparableName(name)));
  return keys.map((key) => key !== null && keys.indexOf(key) !== keys.lastIndexOf(key));
}

/**
 * A distinct label for each taken seat, and null for an empty one. Names that could be mistaken for
 * each other get their seat's number, counted from 1: "Kim #1" and "Kim #3".
 */
export function seatNames(
  seats: readonly NamedSeat[],
  botName: (level: BotLevel, seat: number) => string = (level) => `${level} bot`,
  playerName: (player: NamedPlayer) => string = honestName,
): (string | null)[] {
  const names = seats.map(({ player, bot }, seat) =>
    player ? playerName(player) : bot && botName(bot, seat),
  );
  const numbered = names.map((name, seat) => (name === null ? null : `${name} #${seat + 1}`));
  const labels = clashes(names).map((clash, seat) => (clash ? numbered : names)[seat] ?? null);
  // A player may be called "Kim #1" already. With a number on every seat, no two can be equal.
  return clashes(labels).includes(true) ? numbered : labels;
}
