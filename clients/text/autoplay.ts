export interface AutoplayWish {
  readonly forced: boolean;
  readonly matches: boolean;
  readonly keepWilds: boolean;
  readonly leads?: number[];
}

/** Takes words such as `off`, `forced`, `matches keep-wilds` or `9 4`. Keeping wilds and leads turn `matches` on. */
export function parseAutoplay(text: string): AutoplayWish | null {
  const words: string[] =
    text
      .toLowerCase()
      .replace(/keep[ -]?wilds?/g, "keep")
      .match(/[^\s,]+/g) ?? [];
  if (words.join() === "off") return { forced: false, matches: false, keepWilds: false };
  if (words.length === 0 || !words.every((word) => /^(forced|matches|keep|[1-9]\d?)$/.test(word)))
    return null;
  const leads = words.map(Number).filter(Boolean);
  return {
    forced: words.includes("forced"),
    matches: words.some((word) => word !== "forced"),
    keepWilds: words.includes("keep"),
    ...(leads.length > 0 && { leads }),
  };
}

export function describeAutoplay({ forced, matches, keepWilds, leads = [] }: AutoplayWish): string {
  if (!matches) return forced ? "Autoplay makes your forced moves." : "Autoplay is off.";
  const wilds = keepWilds ? "keeps" : "plays";
  const leading = leads.length > 0 ? ` To set a total it plays ${leads.join(", then ")}.` : "";
  return `Autoplay makes your matches, and with none it ${wilds} your wild.${leading}`;
}
