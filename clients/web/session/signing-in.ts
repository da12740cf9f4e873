import * as m from "#messages/signIn";
import type { AnswerOf } from "../../sdk/index.ts";
import { isMasterKey } from "../../viewer/master-key.ts";
import { failsWith, PlainError } from "../widgets/failure.ts";
import { askingToLeave } from "./asking-to-leave.ts";
import { api, type Session, session, setSession } from "./session.ts";
import { lastingWays, loadWaysIn, waysBack } from "./ways-in.ts";

/** A key or link that has been checked as far as it can be without using it. */
export interface Offer {
  readonly player: Pick<Session["player"], "id" | "name">;
  /** False where the player chose to stay who they are. */
  accept(): Promise<boolean>;
}

async function mayLeaveFor(nextId: string): Promise<boolean> {
  const present = session.value;
  if (!present || present.player.id === nextId) return true;
  const ways = await loadWaysIn(api(), { retries: 0 }).catch(() => undefined);
  if (!session.value || waysBack(ways, present).length > 0) return true;
  const agreed = await new Promise<boolean>((resolve) => {
    askingToLeave.value = resolve;
  });
  askingToLeave.value = null;
  return agreed;
}

/** The server refuses if it is the player's last way in. */
function revokeDevice(unused: Session | null): void {
  if (unused?.device)
    api(unused.token)
      .revokeCurrentToken()
      .catch(() => {});
}

/**
 * Every way of signing in goes through here, so that none drops an account without a word. Where
 * `nextId` is known the question comes first, and a link isn't used up by a "no".
 */
async function changePlayer(signIn: () => Promise<Session>, nextId?: string): Promise<boolean> {
  if (nextId && !(await mayLeaveFor(nextId))) return false;
  const next = await signIn();
  if (!nextId && !(await mayLeaveFor(next.player.id))) {
    revokeDevice(next);
    return false;
  }
  const before = session.value;
  // A player who is signed in already keeps their device's token, and the notifications that it set
  // up. A token of unknown kind may be their only key, so a limited one never replaces it.
  const stays = before?.player.id === next.player.id && (before.device ?? !next.device);
  setSession(stays ? { ...before, player: next.player } : next);
  revokeDevice(stays ? next : before);
  return true;
}

/** For a way in that outlasts the browser. False where the player chose to stay who they are. */
export function enter(signedIn: AnswerOf<"signInWithKey">): Promise<boolean> {
  return changePlayer(async () => ({ ...signedIn, device: true, keySaved: true }));
}

async function keyOffer(key: string): Promise<Offer> {
  const refused = failsWith("unauthorized", m.wrongKey());
  const client = api(key);
  const [player, token] = await Promise.all([client.getMe(), client.getCurrentToken()]).catch(
    refused,
  );
  if (!token.scopes.includes("play")) {
    throw new PlainError(m.keyCannotPlay());
  }
  async function signIn(): Promise<Session> {
    // A limited key can't sign a device in, so the browser uses the key itself.
    const device = isMasterKey(token);
    const signedIn = device ? await client.signInWithKey().catch(refused) : { token: key, player };
    // The mat offers an unconfirmed key for saving again, since a new one would end this one.
    const unsavedKey = token.pending ? key : undefined;
    return { ...signedIn, device, keyId: token.id, keySaved: !token.pending, unsavedKey };
  }
  return { player, accept: () => changePlayer(signIn, player.id) };
}

async function linkOffer(code: string): Promise<Offer> {
  const broken = m.brokenLink();
  const [, playerId] = code.split("_");
  if (!playerId) throw new PlainError(broken);
  const player = await api("").getPlayer(playerId).catch(failsWith("not_found", broken));
  async function signIn(): Promise<Session> {
    const signedIn = await api("")
      .signInWithLink({ code })
      .catch(failsWith("not_verified", m.spentLink()));
    // A link, unlike a key, doesn't show that the player has a lasting way in.
    const ways = await loadWaysIn(api(signedIn.token), { retries: 0 }).then(
      (loaded) => lastingWays(loaded, null),
      () => [],
    );
    return { ...signedIn, device: true, keySaved: ways.length > 0 };
  }
  return { player, accept: () => changePlayer(signIn, player.id) };
}

/** The secret may come within a link or the saved file's text. */
export async function offerIn(pasted: string): Promise<Offer> {
  const secret = /m[tl]_\w+/.exec(pasted)?.[0];
  if (!secret) throw new PlainError(m.notAKey());
  return secret.startsWith("ml_") ? linkOffer(secret) : keyOffer(secret);
}
