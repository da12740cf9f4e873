/** Whether the key belongs to an input method, whose Escape ends a composition and nothing else. */
export function isComposing({ isComposing, keyCode }: KeyboardEvent): boolean {
  // Safari ends the composition before it reports the key, and marks it only by this code.
  return isComposing || keyCode === 229;
}
