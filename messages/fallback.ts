/** Of the catalogues, the one for a canonical tag: the closest, else any of its language, else English. */
export function closestOf(catalogues: readonly { tag: string }[], wanted: string): string {
  const tags = catalogues.map(({ tag }) => tag).sort();
  const [language] = wanted.split("-");
  return (
    tags.findLast((tag) => `${wanted}-`.startsWith(`${tag}-`)) ??
    tags.find((tag) => tag.startsWith(`${language}-`)) ??
    "en"
  );
}
