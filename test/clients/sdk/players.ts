import { MatchemClient } from "../../../clients/sdk/index.ts";

export async function signedUp(baseUrl: string, options = {}, name = "Ada") {
  const anyone = new MatchemClient({ baseUrl, retryDelayMs: 1, ...options });
  return anyone.withToken((await anyone.createPlayer({ name })).token);
}
