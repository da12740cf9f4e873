import { useRef, useState } from "preact/hooks";
import * as m from "#messages/failure";
import { refresh } from "../live/queries.ts";
import { failedWith, isUnanswered, messageOf } from "./failure.ts";
import { clearNotices } from "./notice.tsx";

interface Action {
  readonly busy: boolean;
  readonly fault: string;
  run(work: () => Promise<unknown>): Promise<void>;
}

/** Why an action failed. One that got no answer may have happened, so the screen is read again. */
export function faultOfAction(error: unknown): string {
  if (!isUnanswered(error) || failedWith(error, "unexpected_answer")) return messageOf(error);
  void refresh();
  return `${messageOf(error)} ${m.mayHaveHappened()}`;
}

/** Work that a click starts. A second click while it runs does nothing. */
export function useAction(): Action {
  const running = useRef(false);
  const [state, setState] = useState({ busy: false, fault: "" });
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (running.current) return;
    running.current = true;
    clearNotices();
    setState({ busy: true, fault: "" });
    const fault = await work().then(() => "", faultOfAction);
    running.current = false;
    setState({ busy: false, fault });
  }
  return { ...state, run };
}
