import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { printAST } from "@formatjs/icu-messageformat-parser/printer.js";
import { build } from "../../../scripts/build/site.ts";

/** In Hebrew letters, so that it runs right to left, and so that `Intl` writes no Latin ones either. */
export const MADE_UP = "he-XB";

const ALEF = 0x5d0;

/** Each word is 40% longer. */
export function madeUp(english: string) {
  return english.replace(/[a-z]+/gi, (word) =>
    [...word.toLowerCase().padEnd(Math.round(word.length * 1.4), "e")]
      .map((letter) => String.fromCodePoint(ALEF + letter.charCodeAt(0) - "a".charCodeAt(0)))
      .join(""),
  );
}

function translate(elements) {
  for (const element of elements) {
    if (element.type === TYPE.literal) element.value = madeUp(element.value);
    translate(element.children ?? []);
    for (const option of Object.values(element.options ?? {})) translate(option.value);
  }
  return elements;
}

/** Builds the site with one more language's file, and changes no code. */
export async function buildMadeUpSite() {
  // Its generated modules must find the project's packages.
  await mkdir(".cache", { recursive: true });
  const folder = await mkdtemp(".cache/made-up-");
  const { about, ...sections } = JSON.parse(await readFile("messages/en.json", "utf8"));
  for (const messages of Object.values(sections))
    for (const key in messages) messages[key] = printAST(translate(parse(messages[key])));
  const catalogue = { about: { ...about, name: madeUp("Made up"), dir: "rtl" }, ...sections };
  await cp("messages/en.json", join(folder, "en.json"));
  await writeFile(join(folder, `${MADE_UP}.json`), JSON.stringify(catalogue));
  await build(join(folder, "site"), folder);
  return { site: join(folder, "site"), remove: () => rm(folder, { recursive: true }) };
}

/** Runs in the page: words in Latin letters, and text that is cut off or leaves its place. */
export function faultsOnScreen() {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const faults = [];
  // Names of products and of languages, addresses, keys and code are the same in any language.
  const english = (text) =>
    /[a-z]{2}/i.test(
      text.replace(/MATCH|'EM|Discord|Slack|ntfy|English|\S*(\d\.\d|:\/\/)\S*/g, ""),
    );
  const report = (what, text) => faults.push(`${what}: ${text.trim().slice(0, 60)}`);
  if (english(document.title)) report("English", document.title);
  for (const element of scope.querySelectorAll("*"))
    for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt", "label"])
      if (english(element.getAttribute(name) ?? "")) report("English", element.getAttribute(name));

  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    const { data: text, parentElement: parent } = node;
    if (!text.trim() || parent.closest("noscript, code, pre, textarea")) continue;
    if (english(text)) report("English", text);
    // A card's corner lies under the next card, and a player's long name is cut short on purpose.
    if (!parent.checkVisibility() || parent.closest(".unseen, .card, .name, option")) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    const box = range.getBoundingClientRect();
    for (let outer = parent; outer; outer = outer.parentElement) {
      const { overflowX, clipPath } = getComputedStyle(outer);
      const isRoot = outer === document.documentElement;
      if (clipPath !== "none" || (/auto|scroll/.test(overflowX) && !outer.matches("dialog"))) break;
      if (!isRoot && overflowX === "visible" && !outer.matches("button, .button, .panel")) continue;
      const { left, right } = isRoot
        ? { left: 0, right: innerWidth }
        : outer.getBoundingClientRect();
      if (box.left >= left - 1 && box.right <= right + 1) continue;
      report(
        `Out of ${outer.localName}.${outer.className}`,
        `${parent.localName}.${parent.className} ${text}`,
      );
      break;
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("The page scrolls sideways.");
  return faults;
}

/** Runs in the page: the sides of a bracket's games on which their lines, arrows and chips lie. */
export function sidesInBracket(games: Element[]) {
  const sides: Record<string, string[]> = {};
  const note = (part: string, isLeft: boolean) => {
    sides[part] = [...new Set(sides[part]).add(isLeft ? "left" : "right")];
  };
  for (const game of games) {
    const { x, width } = game.getBoundingClientRect();
    const startsLeft = (part: Element) => part.getBoundingClientRect().x < x + width / 4;
    for (const arrow of game.querySelectorAll(".meeting > .glyph"))
      note("arrow", startsLeft(arrow));
    for (const chips of game.querySelectorAll(".meeting-side > b"))
      note("chips", startsLeft(chips));
    const [before, after] = ["::before", "::after"].map((line) => getComputedStyle(game, line));
    if (before.content !== "none") note("lineIn", Number.parseFloat(before.left) < 0);
    if (after.content === "none") continue;
    note("lineOut", Number.parseFloat(after.left) < 0);
    note("bend", after.borderLeftWidth !== "0px");
  }
  return sides;
}
