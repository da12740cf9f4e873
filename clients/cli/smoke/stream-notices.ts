import type { MatchemClient, StreamNotice } from "../../sdk/index.ts";

/** Runs `check` with the player's stream as it comes, since the SDK's followers would hide a fault by polling. */
export async function withNotices(
  player: MatchemClient,
  check: (notices: readonly StreamNotice[]) => Promise<void>,
): Promise<void> {
  const notices: StreamNotice[] = [];
  const subscription = player.subscribe((notice) => notices.push(notice));
  try {
    await check(notices);
  } finally {
    subscription.close();
  }
}
