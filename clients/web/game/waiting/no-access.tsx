import { failedWith } from "../../widgets/failure.ts";
import { lazyScreen } from "../../widgets/lazy.tsx";

export type { NoAccessReason } from "./no-access-screen.tsx";

/** The server answers alike for a game that is private and one that doesn't exist. */
export function isHidden(error: unknown): boolean {
  return failedWith(error, "not_found");
}

/** For a game that the server won't show to this browser. */
export const NoAccess = lazyScreen(() =>
  import("./no-access-screen.tsx").then((code) => code.NoAccessScreen),
);
