import { signal } from "@preact/signals";
import type { VNode } from "preact";
import * as m from "#messages/widgets";
import { address } from "../browser/address.ts";
import { onChange } from "../browser/on-change.ts";
import { Icon } from "./icon.tsx";
import { Link } from "./link.tsx";

interface Notice {
  readonly text: string;
  /** The path of the game that it is about. */
  readonly gamePath?: string;
}

const notices = signal<readonly Notice[]>([]);

/** Shows a message until the player goes to another screen, does something else, or dismisses it. */
export function showNotice(notice: Notice): void {
  notices.value = [...notices.value, notice];
}

export function clearNotices(): void {
  notices.value = [];
}

onChange(address, clearNotices);

export function Notices(): VNode {
  const shown = notices.value;
  return (
    <div role="alert" class="notices">
      {shown.map((notice) => (
        <div key={notice} class="notice">
          <p>
            {notice.text}{" "}
            {notice.gamePath && notice.gamePath !== address.value.path && (
              <Link to={notice.gamePath}>{m.openThatGame()}</Link>
            )}
          </p>
          <button
            type="button"
            class="icon"
            aria-label={m.dismissNotice()}
            onClick={() => {
              notices.value = shown.filter((other) => other !== notice);
            }}
          >
            <Icon name="close" />
          </button>
        </div>
      ))}
    </div>
  );
}
