import { buildSplitEntry } from "./split-entry.ts";

/** Split, so that a command loads only its own code: `play` against a server needs no database. */
export function build(): Promise<void> {
  return buildSplitEntry("cli", "clients/cli/main.ts");
}
