import { computed, signal } from "@preact/signals";
import * as m from "#messages/account";
import { MatchemClient, type Player } from "../../sdk/index.ts";
import { navigate } from "../browser/address.ts";
import { onChange } from "../browser/on-change.ts";
import { ROOT_URL } from "../browser/root.ts";
import { forgetAll, keep, recall } from "../browser/storage.ts";
import { comebacks, monitoredFetch } from "../live/connection.ts";
import { failedWith } from "../widgets/failure.ts";
import { clearNotices, showNotice } from "../widgets/notice.tsx";
import { isFromApi } from "./api-fetch.ts";

export interface Session {
  readonly token: string;
  readonly player: Player;
  /** Whether the token is this device's own. Any other may be the player's key, and is never revoked. */
  readonly device?: boolean;
  /** The id of the key that the player signed in with, which shows that they have a copy of it. */
  readonly keyId?: string | undefined;
  /** Whether the player has a recovery key, a passkey or an email address to get back in by. */
  readonly keySaved: boolean;
  /** A recovery key, only until the player says that they have saved it. */
  readonly unsavedKey?: string | undefined;
  /** When the player asked for the account to be deleted, where it isn't known to be gone. */
  readonly deleteAskedAt?: number;
}

export const session = signal(recall<Session>("session"));

/** The token that the server last refused as a banned player's, until it accepts it again. */
export const bannedToken = signal<string | null>(null);

async function noteBan(token: string, response: Response): Promise<void> {
  if (response.ok && bannedToken.value === token) bannedToken.value = null;
  if (response.status !== 403 || !isFromApi(response)) return;
  const { code }: { code: string } = await response.clone().json();
  if (code === "banned" && bannedToken.value !== token) bannedToken.value = token;
}

// A notice is for the player who was signed in when it was raised.
onChange(session, clearNotices);

// Another tab may sign in or out.
addEventListener("storage", () => {
  const stored = recall<Session>("session");
  if (JSON.stringify(stored) !== JSON.stringify(session.value)) session.value = stored;
});

export const playerId = computed(() => session.value?.player.id);

const ownToken = computed(() => session.value?.token);

/** A client has one socket, so the page keeps one client for as long as the token stays. */
export const ownClient = computed(() => clientFor(ownToken.value));

/** For the signed-in player, unless another's token is given. */
export function api(token = ownToken.value): MatchemClient {
  return token === ownToken.value ? ownClient.value : clientFor(token);
}

function clientFor(token: string | undefined): MatchemClient {
  return new MatchemClient({
    baseUrl: ROOT_URL,
    token,
    retries: 3,
    maxRetryAfterMs: 5000,
    async fetch(url, init) {
      const response = await monitoredFetch(url, init);
      const present = session.value;
      const refused = response.status === 401 && isFromApi(response);
      if (refused && present && present.token === token) {
        if (await wasJustDeleted(present)) endDeleted();
        else if (session.value?.token === token) setAside(present);
      }
      if (token) await noteBan(token, response);
      return response;
    },
  });
}

/** A later refusal may have another cause, such as a wrong data folder, so the key is then kept. */
const DELETION_IN_DOUBT_MS = 10 * 60_000;

async function wasJustDeleted({ player, deleteAskedAt = 0 }: Session): Promise<boolean> {
  if (Date.now() - deleteAskedAt > DELETION_IN_DOUBT_MS) return false;
  return api("")
    .getPlayer(player.id)
    .then(
      () => false,
      (error: unknown) => failedWith(error, "not_found"),
    );
}

export function endDeleted(): void {
  signOut();
  navigate("/");
  showNotice({ text: m.deleted() });
}

const MOST_REFUSED = 5;
const REFUSED = m.keyUnknown();

/**
 * The key may be the player's only one, and a server also refuses it while it runs on the wrong
 * data folder or awaits an import. So it is kept, and tried again.
 */
function setAside(refused: Session): void {
  keep("refused", [refused, ...refusedBesides(refused.token)].slice(0, MOST_REFUSED));
  setSession(null);
  void whyRefused(refused).then((text) => session.value || showNotice({ text }));
  // The server may be back on its right data folder, in which case an earlier refused token works
  // again.
  void retryRefused();
}

/** A server that still knows the player has ended this one key. */
async function whyRefused({ player }: Session): Promise<string> {
  const known = await clientFor(undefined)
    .getPlayer(player.id)
    .catch(() => null);
  return known ? m.deviceSignedOut() : REFUSED;
}

function refusedBesides(token?: string): Session[] {
  return (recall<Session[]>("refused") ?? []).filter((refused) => refused.token !== token);
}

async function retryRefused(): Promise<void> {
  for (const refused of refusedBesides()) {
    if (session.value) return;
    const player = await api(refused.token)
      .getMe()
      .catch(() => null);
    if (!player || recall<Session>("session")) continue;
    setSession({ ...refused, player });
    keep("refused", refusedBesides(refused.token));
  }
}

onChange(comebacks, retryRefused);
void retryRefused();

export function setSession(next: Session | null): void {
  keep("session", next);
  session.value = next;
}

export function changeSession(change: Partial<Session>): void {
  if (session.value) setSession({ ...session.value, ...change });
}

export function signOut(): void {
  forgetAll();
  session.value = null;
}
