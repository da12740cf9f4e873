import { MatchemClient } from "../../sdk/index.ts";
import { fetchAndSyncClock } from "../../viewer/server-clock.ts";
import { type Arguments, CommandError } from "../arguments.ts";
import { printNotice } from "../terminal/output.ts";
import { styled } from "../terminal/text.ts";
import { serverAddress } from "./address.ts";
import { readLogins, saveLogin } from "./logins.ts";

const DEFAULT_SERVER = "http://127.0.0.1:8787";

export interface Connection {
  readonly server: string;
  readonly client: MatchemClient;
  readonly signedIn: boolean;
}

export function clientFor(server: string, token?: string): MatchemClient {
  return new MatchemClient({
    baseUrl: server,
    token: token && wellFormed(token),
    retries: 3,
    fetch: fetchAndSyncClock,
  });
}

/** Validates the token first, because fetch's error for a bad header would print it. */
function wellFormed(token: string): string {
  if (/^[!-~]+$/.test(token)) return token;
  throw new CommandError("That is not a token. One starts with mt_ and has no spaces.");
}

export function namedServer(given: Arguments): string | undefined {
  return given.text("server") ?? (process.env.MATCHEM_URL?.trim() || undefined);
}

/** The server that a link, the options, the environment or the last login names, and its token. */
export async function connection(given: Arguments, linked?: string): Promise<Connection> {
  const { current, servers } = await readLogins();
  const chosen = serverAddress(namedServer(given) ?? current ?? DEFAULT_SERVER);
  const server = linked ?? chosen;
  // A link may name any server, so MATCHEM_TOKEN is sent only to the user's default one.
  const { MATCHEM_URL, MATCHEM_TOKEN } = process.env;
  const home = MATCHEM_URL ? serverAddress(MATCHEM_URL) : chosen;
  const token = (server === home && MATCHEM_TOKEN?.trim()) || servers[server]?.token;
  return { server, client: clientFor(server, token), signedIn: token !== undefined };
}

export function requireLogin({ server, client, signedIn }: Connection): MatchemClient {
  if (signedIn) return client;
  throw new CommandError(`You aren't signed in at ${server}. Run "matchem login ${server}".`);
}

/** Signs up and saves the token. If saving fails it is printed, as there is no other copy. */
export async function signUp(server: string, name: string, signupKey?: string): Promise<string> {
  const { player, token } = await clientFor(server).createPlayer({
    name,
    signupKey: signupKey ?? null,
  });
  await saveLogin(server, { token, playerId: player.id }).catch((error: unknown) => {
    printNotice("Save your token yourself: ", styled("bold", token));
    throw error;
  });
  return token;
}
