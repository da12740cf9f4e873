import type { Club } from "../../club.ts";
import { connectApp } from "./app.ts";
import { blockPest } from "./block.ts";
import { useEmail } from "./email.ts";
import { subscribeToPush } from "./push.ts";
import { pairQuickly } from "./quick.ts";
import { recoverWebhook } from "./recover.ts";
import { signInAndOut } from "./sign-in.ts";
import { holdTournament } from "./tournament.ts";

const VISITS = {
  tournament: holdTournament,
  quick: pairQuickly,
  recover: recoverWebhook,
  block: blockPest,
  signIn: signInAndOut,
  app: connectApp,
  push: subscribeToPush,
  email: useEmail,
} as const;

/** These bring their own people, and go on while the club plays. Each leaves its check with the club. */
export async function receiveGuests(club: Club): Promise<void> {
  await Promise.all(Object.entries(VISITS).map(([name, visit]) => club.does(name) && visit(club)));
}
