import { text } from "node:stream/consumers";
import { MatchemError, type Player } from "../../sdk/index.ts";
import { serverAddress } from "../account/address.ts";
import { approvedToken } from "../account/approval.ts";
import { clientFor, connection, signUp } from "../account/connection.ts";
import { type Login, loginsFile, readLogins, saveLogin } from "../account/logins.ts";
import { isOnlyKey } from "../account/only-key.ts";
import { type Arguments, CommandError, UsageError } from "../arguments.ts";
import { exitOnInterruption } from "../terminal/interruption.ts";
import { Keyboard } from "../terminal/keyboard.ts";
import { print, printJson, printNotice } from "../terminal/output.ts";
import { styled } from "../terminal/text.ts";

type Identity = { readonly name: string } | { readonly token: string } | { readonly code: string };

export async function login(given: Arguments): Promise<number> {
  exitOnInterruption();
  const [address, linked] = given.operand.split(/\/signin#(?:key|link)=/);
  const server = address ? serverAddress(address) : (await connection(given)).server;
  const kept = (await readLogins()).servers[server];
  const identity = linked ? tokenIn(linked) : await identityOf(given, server, kept);
  // The token kept here may be its player's only way in.
  const refuseToReplace = (playerId?: string): void => {
    if (!kept || kept.playerId === playerId || given.has("force")) return;
    throw new CommandError(
      `Another player's token for ${server} is kept in ${loginsFile()}. Copy it if you need it, then add --force.`,
    );
  };

  let player: Player;
  if ("name" in identity) {
    refuseToReplace();
    const token = await signUp(server, identity.name, given.text("signup-key"));
    player = await clientFor(server, token).getMe();
  } else if ("code" in identity) {
    // Checked first, since signing in uses the link up. Its code holds the player's id.
    refuseToReplace(identity.code.split("_")[1]);
    const body = { code: identity.code, deviceName: "Command line" };
    const signedIn = await clientFor(server).signInWithLink(body);
    player = signedIn.player;
    await saveLogin(server, { token: signedIn.token, playerId: player.id });
  } else {
    player = await clientFor(server, identity.token).getMe();
    refuseToReplace(player.id);
    if (kept && kept.token !== identity.token && !given.has("force"))
      await refuseToLose(server, kept);
    await saveLogin(server, { token: identity.token, playerId: player.id });
  }
  if (given.has("json")) printJson({ server, player, file: loginsFile() });
  else {
    print("Signed in as ", styled("bold", player.name), ` (${player.id}) at ${server}.`);
    print(styled("dim", `Your token is in ${loginsFile()}.`));
  }
  return 0;
}

async function isAccepted(server: string, { token }: Login): Promise<boolean> {
  try {
    await clientFor(server, token).getMe();
    return true;
  } catch (error) {
    if (error instanceof MatchemError && error.status === 401) return false;
    throw error;
  }
}

/** Replacing a player's only full token with a limited one of theirs would lock them out. */
async function refuseToLose(server: string, kept: Login): Promise<void> {
  if (!(await isAccepted(server, kept))) return;
  const client = clientFor(server, kept.token);
  if (!(await isOnlyKey(client, await client.getCurrentToken()))) return;
  throw new CommandError(
    `The token kept in ${loginsFile()} may be your last way in, and the new one can do less. Copy it, then add --force.`,
  );
}

async function identityOf(
  given: Arguments,
  server: string,
  kept: Login | undefined,
): Promise<Identity> {
  const [name, token] = [given.text("name"), given.text("token")];
  if (name !== undefined && token !== undefined)
    throw new UsageError("Give --name or --token, not both.");
  if (name !== undefined) return { name };
  if (token === "-" && !process.stdin.isTTY) return tokenIn(await text(process.stdin));
  if (token !== undefined && token !== "-") return tokenIn(token);
  if (kept && token === undefined) {
    if (await isAccepted(server, kept)) return kept;
    printNotice("The server no longer accepts the token that is kept here.");
  }
  if (token === undefined && !given.has("signup-key"))
    return { token: await approvedToken(server) };
  if (!process.stdin.isTTY) throw new UsageError("Give --name to sign up, or --token to sign in.");
  const keyboard = new Keyboard();
  const answer = await keyboard.ask(token ? "Your token: " : "A name to sign up, or your token: ");
  keyboard.close();
  if (!answer) throw new CommandError("Nothing was typed, and nothing has changed.");
  return token || TOKEN.test(answer) ? tokenIn(answer) : { name: answer };
}

const TOKEN = /\bm[tl]_\w{20,}/;

/** The token may be inside the mat's recovery file, or inside a sign-in link. */
function tokenIn(pasted: string): Identity {
  const secret = TOKEN.exec(pasted)?.[0] ?? pasted.trim();
  return secret.startsWith("ml_") ? { code: secret } : { token: secret };
}
