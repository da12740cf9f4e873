export function matchesTag(ifNoneMatch: string | undefined, tag: string): boolean {
  // Proxies that compress an answer make its tag weak.
  const given = ifNoneMatch?.split(",").map((part) => part.trim().replace(/^W\//, "")) ?? [];
  return given.includes(tag) || given.includes("*");
}
