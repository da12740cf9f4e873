import { homedir } from "node:os";

/** A shell expands `~`, but a service's or a container's file of settings doesn't. */
export function withHome(path: string): string {
  return path.replace(/^~(?=$|[/\\])/, homedir);
}
