import { buildSplitEntry } from "./split-entry.ts";

/** `matchem/server` and `matchem/lambda`. Hono stays outside, as both must use the app's own copy. */
export async function build(): Promise<void> {
  await buildSplitEntry("server", "api/hosts/node/index.ts");
  await buildSplitEntry("lambda", "api/hosts/lambda/index.ts");
}
