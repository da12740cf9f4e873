export interface AutoplaySettings {
  readonly forced: boolean;
  readonly matches: boolean;
  readonly keepWilds: boolean;
  readonly leads?: number[];
}

/** What it leaves out stays as it is. */
export type AutoplayWish = Partial<AutoplaySettings>;

const OFF: AutoplaySettings = { forced: false, matches: false, keepWilds: false };

/** Takes words such as `off`, `forced`, `matches keep-wilds` or `9 4`. Keeping wilds and leads turn `matches` on. */
export function parseAutoplay(text: string): AutoplayWish | null {
  const words: string[] =
    text
      .toLowerCase()
      .replace(/keep[ -]?wilds?/g, "keep")
      .match(/[^\s,]+/g) ?? [];
  if (words.join() === "off") return OFF;
  if (words.length === 0 || !words.every((word) => /^(forced|matches|keep|[1-9]\d?)$/.test(word)))
    return null;
  const leads = words.map(Number).filter(Boolean);
  if (leads.length === words.length) return { matches: true, leads };
  return {
    forced: words.includes("forced"),
    matches: words.some((word) => word !== "forced"),
    keepWilds: words.includes("keep"),
    ...(leads.length > 0 && { leads }),
  };
}

/** The whole settings to send, since the server turns off what is left out. */
export function withWish(
  wish: AutoplayWish,
  { forced, matches, keepWilds } = OFF,
): AutoplaySettings {
  return { forced, matches, keepWilds, ...wish };
}

export function describeAutoplay({
  forced,
  matches,
  keepWilds,
  leads = [],
}: AutoplaySettings): string {
  if (!matches) return forced ? "Autoplay makes your forced moves." : "Autoplay is off.";
  const wilds = keepWilds ? "keeps" : "plays";
  const leading = leads.length > 0 ? ` To set a total it plays ${leads.join(", then ")}.` : "";
  return `Autoplay makes your matches, and with none it ${wilds} your wild.${leading}`;
}
