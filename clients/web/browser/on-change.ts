import type { ReadonlySignal } from "@preact/signals";

/** Like `subscribe`, but without the call for the present value. Returns the way to stop. */
export function onChange(source: ReadonlySignal<unknown>, listener: () => void): () => void {
  let started = false;
  const stop = source.subscribe(() => started && listener());
  started = true;
  return stop;
}
