import { type MatchemClient, MatchemError } from "../../sdk/index.ts";
import { serverAddress } from "../account/address.ts";
import { clientFor, connection } from "../account/connection.ts";
import { forgetLogin, loginsFile, readLogins } from "../account/logins.ts";
import { isOnlyKey } from "../account/only-key.ts";
import { type Arguments, CommandError } from "../arguments.ts";
import { print, printJson } from "../terminal/output.ts";

const OUTCOMES = {
  revoked: "The token has ended.",
  refused: "The server no longer accepted the token.",
  key: "Your recovery key still works.",
  plain: "The token is forgotten here, and still works wherever else it is kept.",
  forgotten: "The token is forgotten here, but was not ended.",
} as const;

function needsForce(reason: string): CommandError {
  return new CommandError(
    `${reason} To forget the token anyway, add --force. It is in ${loginsFile()}.`,
  );
}

/** Ends only a token that came from signing in. Any other may be a saved key, or a program's. */
async function endToken(client: MatchemClient, force: boolean): Promise<keyof typeof OUTCOMES> {
  try {
    const token = await client.getCurrentToken();
    if (token.kind === "device" || token.kind === "app") {
      await client.revokeCurrentToken();
      return "revoked";
    }
    if (token.kind === "recovery") return "key";
    if (!(await isOnlyKey(client, token))) return "plain";
    if (force) return "forgotten";
    throw needsForce("This token may be your last way in.");
  } catch (error) {
    if (!(error instanceof MatchemError)) throw error;
    if (error.code === "unauthorized") return "refused";
    if (force) return "forgotten";
    throw needsForce(error.message);
  }
}

export async function logout(given: Arguments): Promise<number> {
  const server = given.operand ? serverAddress(given.operand) : (await connection(given)).server;
  const kept = (await readLogins()).servers[server];
  const outcome = kept && (await endToken(clientFor(server, kept.token), given.has("force")));
  if (kept) await forgetLogin(server);
  if (given.has("json")) printJson({ server, revoked: outcome === "revoked" });
  else
    print(
      outcome ? `Signed out at ${server}. ${OUTCOMES[outcome]}` : `No token is kept for ${server}.`,
    );
  return 0;
}
