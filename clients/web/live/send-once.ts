import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { KeyedOptions } from "../../sdk/index.ts";
import { type MatchemClient, newIdempotencyKey } from "../../sdk/index.ts";
import { api } from "../session/session.ts";
import { draftOf } from "../widgets/draft.ts";

/** For when what an unanswered request made may have been removed, so that asking again makes a new one. */
export function forgetSending(action: string): void {
  draftOf(`sending ${action}`).clear();
}

/**
 * Sends a request that makes something lasting. Its idempotency key is kept until it is answered,
 * so asking for the same again, even after a reload, makes one. It doesn't wait out a lost
 * connection: by its end the player may have gone back, or the game may have moved on.
 */
export async function sendOnce<Body, Answer>(
  action: string,
  body: Body,
  send: (client: MatchemClient, body: Body, options: KeyedOptions) => Promise<Answer>,
): Promise<Answer> {
  const unanswered = draftOf(`sending ${action}`);
  // A digest, since the body may hold a password.
  const asked = bytesToHex(sha256(utf8ToBytes(JSON.stringify(body))));
  const idempotencyKey = unanswered.get(asked) || newIdempotencyKey();
  unanswered.clear();
  unanswered.set(asked, idempotencyKey);
  const answer = await send(api(), body, { idempotencyKey });
  unanswered.set(asked, "");
  return answer;
}
