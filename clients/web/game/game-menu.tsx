import type { VNode } from "preact";
import * as m from "#messages/table";
import type { View } from "../../../engine/index.ts";
import { DialogButton } from "../widgets/dialog.tsx";
import { lazyPart } from "../widgets/lazy.tsx";
import type { Feed } from "./feed/use-feed.ts";

const Rules = lazyPart(() => import("../rules/rules.tsx").then((code) => code.Rules));
const Options = lazyPart(() => import("./options.tsx").then((code) => code.Options));

interface Props {
  readonly id: string;
  /** The game as it is now, even while the mat shows earlier moves. */
  readonly view: View;
  readonly feed: Feed;
}

export function GameMenu({ id, view, feed }: Props): VNode {
  return (
    <>
      <button
        type="button"
        class="plain to-moves"
        onClick={() => document.getElementById("moves")?.focus()}
      >
        {m.movesButton()}
      </button>
      <DialogButton label={m.rulesButton()} title={m.rulesTitle()} class="plain">
        {() => <Rules rules={view.rules} />}
      </DialogButton>
      <DialogButton label={m.optionsButton()} title={m.optionsTitle()} class="plain">
        {(close) => <Options id={id} view={view} feed={feed} close={close} />}
      </DialogButton>
    </>
  );
}
