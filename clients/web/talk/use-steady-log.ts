import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Message } from "../../sdk/index.ts";
import { playerId } from "../session/session.ts";

const NEAR_END_PX = 24;

/**
 * Scrolls a log to a new line only if the reader was at its end or said the line. Earlier lines
 * are added above without moving what is being read.
 */
export function useSteadyLog(
  messages: readonly Message[] | null,
): RefObject<HTMLDivElement | null> {
  const log = useRef<HTMLDivElement>(null);
  const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = log.current ?? {};
  // Measured while rendering, so before the new lines are on the page.
  const fromEnd = scrollHeight - scrollTop;
  const newest = messages?.at(-1);

  useLayoutEffect(() => {
    log.current?.scrollTo(0, log.current.scrollHeight - fromEnd);
  }, [messages?.[0]?.id]);

  useLayoutEffect(() => {
    if (fromEnd - clientHeight < NEAR_END_PX || newest?.player.id === playerId.value)
      log.current?.scrollTo(0, log.current.scrollHeight);
  }, [newest?.id]);

  return log;
}
