import { signal } from "@preact/signals";

/** Set while the player is asked whether to leave an account that they can't get back to. */
export const askingToLeave = signal<((agreed: boolean) => void) | null>(null);
