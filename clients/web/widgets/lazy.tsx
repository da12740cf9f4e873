import type { FunctionComponent, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as m from "#messages/widgets";
import { comebacks } from "../live/connection.ts";
import { PlainError } from "./failure.ts";
import { Fault } from "./form.tsx";
import { PendingPage } from "./page.tsx";

const PART_MISSING = m.partMissing();

type Loader<Props> = () => Promise<FunctionComponent<Props>>;

function lazy<Props extends object>(
  load: Loader<Props>,
  pending: (failed: boolean) => VNode,
): (props: Props) => VNode {
  let Loaded: FunctionComponent<Props> | null = null;
  return function Lazy(props) {
    const [outcome, setOutcome] = useState<"loaded" | "failed" | null>(null);
    useEffect(() => {
      load().then(
        (component) => {
          Loaded = component;
          setOutcome("loaded");
        },
        () => setOutcome("failed"),
      );
    }, [comebacks.value]);
    return Loaded ? <Loaded {...props} /> : pending(outcome === "failed");
  };
}

/** A screen whose code is fetched when it is first shown. */
export function lazyScreen<Props extends object>(load: Loader<Props>): (props: Props) => VNode {
  return lazy(load, (failed) => <PendingPage fault={failed ? m.screenMissing() : undefined} />);
}

/** The same for a part of a screen. */
export function lazyPart<Props extends object>(load: Loader<Props>): (props: Props) => VNode {
  return lazy(load, (failed) => <Fault>{failed ? PART_MISSING : ""}</Fault>);
}

/** For an `import()` within an action, so that its failure is told in words. */
export function loadCode<Code>(loading: Promise<Code>): Promise<Code> {
  return loading.catch(() => Promise.reject(new PlainError(PART_MISSING)));
}
