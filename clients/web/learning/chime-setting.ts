import { signal } from "@preact/signals";
import { keep, recall } from "../browser/storage.ts";

const stored = (): boolean => recall<boolean>("chime") === true;

/** Whether this browser chimes for the player's turn. */
export const chimeOn = signal(stored());

addEventListener("storage", () => {
  chimeOn.value = stored();
});

export function setChime(on: boolean): void {
  keep("chime", on);
  chimeOn.value = on;
}
