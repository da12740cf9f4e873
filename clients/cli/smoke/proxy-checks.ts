import { lookup } from "node:dns/promises";
import { type AnswerOf, type Game, MatchemClient } from "../../sdk/index.ts";
import { isLoopback } from "../account/address.ts";
import { CommandError } from "../arguments.ts";

/** From a range that is set aside for documentation, so it is nobody's. */
const MADE_UP_ADDRESS = "192.0.2.123";

/** Whether nothing lies between this command and the server. A caller on its own machine is trusted as a proxy is. */
function isDirect(server: string, port: number | null): boolean {
  const url = new URL(server);
  return isLoopback(url.host) && Number(url.port || 80) === port;
}

const LOOPBACK_ADDRESS = /^(127\.|::1$|::ffff:127\.)/;

/** Why every caller is counted under one address, or null. `serverAddress` is where the server's name leads. */
export function whyShared(
  server: string,
  serverAddress: string,
  { address, forwardedFor, port }: AnswerOf<"getConnection">,
): string | null {
  if (forwardedFor === "ignored") return "which isn't trusted as a proxy";
  if (LOOPBACK_ADDRESS.test(address) && !LOOPBACK_ADDRESS.test(serverAddress))
    return "since a tunnel or a proxy doesn't pass on where they came from";
  const url = new URL(server);
  const proxyEndsTls = url.protocol === "https:" && Number(url.port || 443) !== port;
  return forwardedFor === "absent" && proxyEndsTls ? "which sends no X-Forwarded-For" : null;
}

export async function checkAddress(server: string, signal: AbortSignal): Promise<void> {
  const seen = await new MatchemClient({ baseUrl: server }).getConnection({ signal });
  if (isDirect(server, seen.port)) return;
  const { address } = await lookup(new URL(server).hostname.replace(/^\[|\]$/g, ""));
  const reason = whyShared(server, address, seen);
  if (reason) throw new CommandError(`All callers share the quotas of ${seen.address}, ${reason}.`);
  // The proxy names its callers, and this one is on its machine, which may well be trusted.
  if (seen.forwardedFor === "believed" && LOOPBACK_ADDRESS.test(seen.address)) return;
  const headers = { "X-Forwarded-For": MADE_UP_ADDRESS };
  const answer = await fetch(`${server}/v1/connection`, { headers, signal });
  if ((await answer.text()).includes(`"${MADE_UP_ADDRESS}"`)) {
    throw new CommandError(
      "A caller can choose the address that they are counted under, as their own X-Forwarded-For is believed.",
    );
  }
}

/** A server may have several addresses, so a link to another one is followed. `game` is waiting for players. */
export async function checkLink(server: string, game: Game, signal: AbortSignal): Promise<void> {
  const baseUrl = game.url.replace(`/play/${game.id}`, "");
  if (baseUrl === server) return;
  const { port } = await new MatchemClient({ baseUrl: server }).getConnection({ signal });
  if (isLoopback(new URL(baseUrl).host) && !isDirect(server, port))
    throw new CommandError(`Links lead to ${baseUrl}, which only the server's machine can open.`);
  if (server.startsWith("https:") && baseUrl.startsWith("http:"))
    throw new CommandError(`Links lead to ${baseUrl}, without TLS.`);
  const found = await new MatchemClient({ baseUrl, retries: 0 })
    .getGame(game.id, { inviteCode: game.inviteCode ?? "" }, { signal })
    .catch(() => null);
  if (found?.id !== game.id)
    throw new CommandError(`Links lead to ${baseUrl}, where this server doesn't answer.`);
}
