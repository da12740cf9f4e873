import { onChange } from "../browser/on-change.ts";
import { comebacks, reachable } from "../live/connection.ts";
import { isUnanswered } from "../widgets/failure.ts";

/** The server remembers an idempotency key for an hour, so a later repeat would post a second line. */
const RESENDS_FOR_MS = 50 * 60_000;

function nextComeback(): Promise<void> {
  return new Promise((resolve) => {
    const stop = onChange(comebacks, () => {
      stop();
      resolve();
    });
  });
}

/** Sends again each time that a lost connection comes back. */
export async function untilAnswered<Answer>(send: () => Promise<Answer>): Promise<Answer> {
  const startedAt = Date.now();
  for (;;) {
    try {
      return await send();
    } catch (error) {
      if (reachable.value || !isUnanswered(error)) throw error;
      await nextComeback();
      if (Date.now() - startedAt > RESENDS_FOR_MS) throw error;
    }
  }
}
