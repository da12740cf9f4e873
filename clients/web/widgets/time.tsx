import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as m from "#messages/widgets";
import { serverNow } from "../../viewer/server-clock.ts";
import { checkServer, lastAnswerAt, reachable } from "../live/connection.ts";
import { fromNow, momentOf, spanOf } from "./words.ts";

function useSecondsUntil(time: string): number {
  const [ticks, setTicks] = useState(0);
  const seconds = (Date.parse(time) - serverNow()) / 1000;
  const tickMs = seconds > -60 && seconds < 180 ? 1000 : 30_000;
  useEffect(() => {
    const timer = setTimeout(() => setTicks(ticks + 1), tickMs);
    return () => clearTimeout(timer);
  }, [ticks, tickMs]);
  return seconds;
}

const URGENT_SECONDS = 3600;

export function Deadline({ at }: { readonly at: string }): VNode {
  const seconds = useSecondsUntil(at);
  // A server that is down gives the time back, so it is up only if the server has answered since.
  const up = reachable.value && lastAnswerAt() >= Date.parse(at);
  useEffect(() => {
    if (seconds <= 0 && !up) checkServer();
  }, [seconds <= 0]);
  return (
    <time
      dateTime={at}
      title={momentOf(at)}
      class={seconds < URGENT_SECONDS ? "urgent" : undefined}
    >
      {seconds > 0
        ? m.timeLeft({ span: spanOf(seconds) })
        : up
          ? m.timeIsUp()
          : m.waitingForServer()}
    </time>
  );
}

export function When({ at }: { readonly at: string }): VNode {
  const seconds = useSecondsUntil(at);

  return (
    <time dateTime={at} title={momentOf(at)}>
      {seconds > 2 || seconds <= -120 ? fromNow(seconds) : m.justNow()}
    </time>
  );
}
