import { signal } from "@preact/signals";
import { ROOT_PATH } from "./root.ts";

interface Address {
  /** Within the mat, as are the paths that `navigate` and `Link` take. */
  readonly path: string;
  /** Secrets travel in the fragment, which a browser sends to no server. */
  readonly fragment: URLSearchParams;
  /** False for the page that the visit began on. */
  readonly navigated: boolean;
  /** Where signing in leads: the game, tournament, invitation or app's request that was last open, or else home. */
  readonly afterSignIn: string;
}

function current(before?: Address): Address {
  const path = location.pathname.slice(ROOT_PATH.length).replace(/(.)\/$/, "$1");
  const fragment = new URLSearchParams(location.hash.slice(1) || history.state?.fragment);
  const [errand] = [
    path + location.search + location.hash,
    fragment.get("next"),
    path !== "/" && before?.afterSignIn,
  ].flatMap((place) =>
    place && /^\/(play\/|tournaments\/|authorize\b|device\b)/.test(place) ? place : [],
  );
  return { path, fragment, navigated: before !== undefined, afterSignIn: errand ?? "/" };
}

export const address = signal(current());

addEventListener("popstate", () => {
  address.value = current(address.value);
});

export function navigate(to: string, { replace = false } = {}): void {
  if (replace) history.replaceState(null, "", ROOT_PATH + to);
  else history.pushState(null, "", ROOT_PATH + to);
  scrollTo(0, 0);
  address.value = current(address.value);
}

/**
 * Takes a secret out of the address bar and the history, once it has been read. What is `kept` stays
 * with this page, unseen, through a reload or Back.
 */
export function dropFragment(kept?: URLSearchParams): void {
  history.replaceState(kept ? { fragment: String(kept) } : null, "", location.pathname);
}

export function gamePath(id: string): string {
  return `/play/${encodeURIComponent(id)}`;
}

export function tournamentPath(id: string, invite?: string | null): string {
  return `/tournaments/${encodeURIComponent(id)}${invite ? `#${new URLSearchParams({ invite })}` : ""}`;
}

export function playerPath(id: string): string {
  return `/players/${encodeURIComponent(id)}`;
}

/** The watch code in the page's address, if it was opened by a link to watch. */
export function watchCode(): string | undefined {
  return address.value.fragment.get("watch") ?? undefined;
}

/** Adds the page's watch code to a path, so that a watcher can open the game's other pages. */
export function withWatchCode(path: string): string {
  const watch = watchCode();
  return watch ? `${path}#${new URLSearchParams({ watch })}` : path;
}
