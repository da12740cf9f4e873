import { useLayoutEffect } from "preact/hooks";

/**
 * Handles keys wherever the focus is, so that they work on arrival and after any click. Keys in a
 * dialog or a field, and the browser's own shortcuts, are left alone.
 */
export function useTableKeys(handle: (event: KeyboardEvent) => void): void {
  useLayoutEffect(() => {
    function listener(event: KeyboardEvent): void {
      const { ctrlKey, metaKey, altKey, target } = event;
      const typing = target instanceof Element && target.closest("input, select, textarea");
      if (ctrlKey || metaKey || altKey || typing || document.querySelector("dialog[open]")) return;
      handle(event);
    }
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  });
}
