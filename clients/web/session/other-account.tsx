import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as m from "#messages/account";
import { lazyPart } from "../widgets/lazy.tsx";

const KeyForm = lazyPart(() => import("./key-form.tsx").then((code) => code.KeyForm));

/** The ways to sign in, folded away under a form that asks a visitor for a name. */
export function OtherAccount(): VNode {
  const [opened, setOpened] = useState(false);
  return (
    <details onToggle={() => setOpened(true)}>
      <summary>{m.playedBefore()}</summary>
      {opened && <KeyForm />}
    </details>
  );
}
