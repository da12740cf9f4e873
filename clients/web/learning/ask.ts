import * as m from "#messages/advice";
import { ROOT_URL } from "../browser/root.ts";
import { PlainError } from "../widgets/failure.ts";
import type { Advice, Choice } from "./advice.ts";
import type { HintQuestion, ReviewQuestion } from "./adviser.ts";

/** The worker's address from the site's root, filled in by the build. */
declare const ADVISER_SCRIPT: string;

/** Each question gets a worker of its own, so giving one up stops its work at once. */
export function ask(question: HintQuestion, signal: AbortSignal): Promise<Advice>;
export function ask(question: ReviewQuestion, signal: AbortSignal): Promise<Choice[]>;
export function ask(
  question: HintQuestion | ReviewQuestion,
  signal: AbortSignal,
): Promise<Advice | Choice[]> {
  const worker = new Worker(new URL(ADVISER_SCRIPT, `${ROOT_URL}/`));
  return new Promise<Advice | Choice[]>((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => reject(new PlainError(m.adviserNotLoaded()));
    worker.postMessage(question);
  }).finally(() => worker.terminate());
}
