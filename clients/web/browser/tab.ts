import { effect, signal } from "@preact/signals";
import * as m from "#messages/widgets";
import { visible } from "./presence.ts";

/** The title of the open screen. */
export const screenTitle = signal("");

/** How many games wait on the player. */
export const turnCount = signal(0);

/** A data URL, so that the icon costs no request. */
const TURN_ICON = `data:image/svg+xml,${encodeURIComponent(
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><rect width="64" height="64" rx="14" fill="#f5c451"/><circle cx="32" cy="32" r="18" fill="#b92d2b"/></svg>`,
)}`;

const icon = document.querySelector<HTMLLinkElement>('link[rel="icon"]');
const usualIcon = icon?.href ?? "";
// The page gives a relative address, which a browser would look up anew under each screen's path.
icon?.setAttribute("href", usualIcon);

effect(() => {
  const turns = turnCount.value;
  document.title = [
    turns > 0 && `● ${m.tabYourTurn({ count: turns })}`,
    screenTitle.value,
    "MATCH'EM",
  ]
    .filter(Boolean)
    .join(" · ");
  const wanted = turns > 0 && !visible.value ? TURN_ICON : usualIcon;
  if (icon && icon.href !== wanted) icon.href = wanted;
});
