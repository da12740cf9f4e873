import { UsageError } from "../arguments.ts";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])(:|\/|$)/i;

export function isLoopback(host: string): boolean {
  return LOOPBACK.test(host);
}

/** Paths to strip from an address, since people paste whichever page they have open. */
const PAGE = /(\/(v1|signin|settings|play\/\w{16,}(\/replay)?|tournaments\/\w{16,}))?\/*$/;

/** Normalizes a server's address. The scheme defaults to HTTPS, or to HTTP on loopback. */
export function serverAddress(given: string): string {
  const text = given.trim();
  const full = text.includes("://") ? text : `${isLoopback(text) ? "http" : "https"}://${text}`;
  const url = URL.canParse(full) ? new URL(full) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.username) {
    throw new UsageError("A server's address looks like https://cards.example.com.");
  }
  return url.origin + url.pathname.replace(PAGE, "");
}

export interface GameReference {
  readonly id: string;
  readonly server?: string;
  readonly inviteCode?: string | undefined;
  readonly watchCode?: string | undefined;
}

/** Parses an id, or a link in which one of these paths comes before it. */
function referenceUnder(paths: string, text: string): GameReference | null {
  if (/^[\w-]{16,}$/.test(text)) return { id: text };
  const link = new RegExp(`^(https?://[^?#]+?)/(?:${paths})/([\\w-]+)[^#]*(?:#(.*))?$`, "i");
  const [, server, id, fragment = ""] = link.exec(text) ?? [];
  if (!server || !id) return null;
  const inviteCode = new URLSearchParams(fragment).get("invite") ?? undefined;
  const watchCode = new URLSearchParams(fragment).get("watch") ?? undefined;
  return { id, server: serverAddress(server), inviteCode, watchCode };
}

/** Parses a game's id, a link to its page, or its URL in the API. */
export function gameReference(text: string): GameReference | null {
  return referenceUnder("play|v1/games", text);
}

export function requireTournament(text: string): GameReference {
  const reference = referenceUnder("tournaments|v1/tournaments", text.trim());
  if (!reference) throw new UsageError(`"${text}" is neither a tournament's id nor its link.`);
  return reference;
}

export function gameLink(server: string, id: string, inviteCode: string | null): string {
  return `${server}/play/${id}${inviteCode ? `#invite=${inviteCode}` : ""}`;
}

export function requireGame(text: string): GameReference {
  const reference = gameReference(text);
  if (!reference) throw new UsageError(`"${text}" is neither a game's id nor its link.`);
  return reference;
}
