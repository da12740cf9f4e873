import { useEffect } from "preact/hooks";
import * as m from "#messages/signIn";
import type { AnswerOf, MatchemClient, RequestOptions, Token } from "../../sdk/index.ts";
import { onChange } from "../browser/on-change.ts";
import type { Fetched } from "../live/use-query.ts";
import { useQuery } from "../live/use-query.ts";
import type { Session } from "./session.ts";
import { api, session } from "./session.ts";

export interface WaysIn {
  readonly tokens: readonly Token[];
  readonly passkeys: AnswerOf<"listPasskeys">["items"];
  /** Null where the server sends no mail. */
  readonly email: AnswerOf<"getEmail"> | null;
}

export async function loadWaysIn(client: MatchemClient, options?: RequestOptions): Promise<WaysIn> {
  const [tokens, passkeys, email] = await Promise.all([
    client.listTokens({}, options),
    client.listPasskeys({}, options),
    client.getServer(options).then((server) => (server.email ? client.getEmail(options) : null)),
  ]);
  return { tokens: tokens.items, passkeys: passkeys.items, email };
}

/** One that the player has confirmed. */
export function isRecoveryKey({ kind, pending }: Token): boolean {
  return kind === "recovery" && !pending;
}

/** The ways in that don't depend on any browser's storage, in words. An unsaved key is not one. */
export function lastingWays(
  { tokens, passkeys, email }: WaysIn,
  session: Session | null,
): string[] {
  // An unsaved key that isn't pending is the recovery key itself, which an earlier release made.
  const unsaved = !!session?.unsavedKey && !tokens.some(({ pending }) => pending);
  const hasKey = !unsaved && tokens.some(isRecoveryKey);
  const hasOtherKey = tokens.some(({ id, kind }) => id === session?.keyId && kind === "plain");
  return [
    passkeys.length > 0 && m.waysBackPasskey(),
    Boolean(email?.address) && m.waysBackEmail(),
    hasKey && m.waysBackRecoveryKey(),
    hasOtherKey && m.waysBackSignInKey(),
  ].filter((way) => way !== false);
}

/** What gets the player back in once this browser forgets them. `ways` is missing where it couldn't be read. */
export function waysBack(ways: WaysIn | undefined, present: Session | null): string[] {
  const lasting = ways ? lastingWays(ways, present) : [];
  const usesSavedKey = !present?.device && present?.keySaved;
  return lasting.length === 0 && usesSavedKey ? [m.waysBackSavedKey()] : lasting;
}

export function useWaysIn(): Fetched<WaysIn> {
  const fetched = useQuery(["ways in"], (options) => loadWaysIn(api(), options));
  // Dialogs that add a way in record it in the session.
  useEffect(() => onChange(session, fetched.refresh), []);
  return fetched;
}
