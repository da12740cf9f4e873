type Signs = readonly (readonly [sign: RegExp, name: string])[];

// In order, since most browsers also claim to be the ones below them.
const BROWSERS: Signs = [
  [/Edg(e|A|iOS)?\//, "Edge"],
  [/OP[RT]\//, "Opera"],
  [/SamsungBrowser\//, "Samsung Internet"],
  [/Firefox\/|FxiOS\//, "Firefox"],
  [/Chrome\/|CriOS\//, "Chrome"],
  [/Safari\/|AppleWebKit\//, "Safari"],
];

const SYSTEMS: Signs = [
  [/iPhone/, "iPhone"],
  [/iPad/, "iPad"],
  [/Android/, "Android"],
  [/CrOS/, "Chromebook"],
  [/Windows/, "Windows"],
  [/Macintosh/, "Mac"],
  [/Linux/, "Linux"],
];

/** Such as "Safari on iPhone". None of the header's own text is kept. */
export function deviceNameOf(userAgent = ""): string {
  const [browser, system] = [BROWSERS, SYSTEMS].map(
    (signs) => signs.find(([sign]) => sign.test(userAgent))?.[1],
  );
  if (!system) return browser ?? "Unknown device";
  return `${browser ?? "An app"} on ${system}`;
}
