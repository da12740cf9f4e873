import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { KeyedOptions } from "../../sdk/index.ts";
import { type MatchemClient, newIdempotencyKey } from "../../sdk/index.ts";
import { onChange } from "../browser/on-change.ts";
import { api } from "../session/session.ts";
import { draftOf } from "../widgets/draft.ts";
import { isUnanswered } from "../widgets/failure.ts";
import { comebacks, reachable } from "./connection.ts";

function nextComeback(): Promise<void> {
  return new Promise((resolve) => {
    const stop = onChange(comebacks, () => {
      stop();
      resolve();
    });
  });
}

/** The server remembers a key for an hour, so a later repeat would make a second. */
const RESENDS_FOR_MS = 50 * 60_000;

/** For when what an unanswered request made may have been removed, so that asking again makes a new one. */
export function forgetSending(action: string): void {
  draftOf(`sending ${action}`).clear();
}

/**
 * Sends a request that makes something lasting, and waits out a lost connection. Its idempotency
 * key is kept until it is answered, so asking for the same again, even after a reload, makes one.
 */
export async function sendOnce<Body, Answer>(
  action: string,
  body: Body,
  send: (client: MatchemClient, body: Body, options: KeyedOptions) => Promise<Answer>,
): Promise<Answer> {
  const client = api();
  const unanswered = draftOf(`sending ${action}`);
  // A digest, since the body may hold a password.
  const asked = bytesToHex(sha256(utf8ToBytes(JSON.stringify(body))));
  const idempotencyKey = unanswered.get(asked) || newIdempotencyKey();
  unanswered.clear();
  unanswered.set(asked, idempotencyKey);
  const startedAt = Date.now();
  for (;;) {
    try {
      const answer = await send(client, body, { idempotencyKey });
      unanswered.set(asked, "");
      return answer;
    } catch (error) {
      if (reachable.value || !isUnanswered(error)) throw error;
      await nextComeback();
      if (Date.now() - startedAt > RESENDS_FOR_MS) throw error;
    }
  }
}
