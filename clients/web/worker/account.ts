import { MatchemClient } from "../../sdk/index.ts";
import type { PushAccount } from "../push/protocol.ts";
import { PushStore } from "../push/store.ts";
import { ROOT_PATH } from "./scope.ts";

export const store = new PushStore(ROOT_PATH);

/** A client that retries only briefly, since a browser gives a worker little time. */
export function clientFor({ token }: PushAccount): MatchemClient {
  return new MatchemClient({
    baseUrl: location.origin + ROOT_PATH,
    token,
    retries: 1,
    maxRetryAfterMs: 2000,
  });
}
