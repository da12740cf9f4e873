import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as m from "#messages/push";
import { address } from "../browser/address.ts";
import { keep, recall } from "../browser/storage.ts";
import { adoptStyles } from "../browser/styles.ts";
import { session } from "../session/session.ts";
import { Dialog } from "../widgets/dialog.tsx";
import { PlainError } from "../widgets/failure.ts";
import { Icon } from "../widgets/icon.tsx";
import { Link } from "../widgets/link.tsx";
import { showNotice } from "../widgets/notice.tsx";
import { useAction } from "../widgets/use-action.ts";
import { linkManifest } from "./install.ts";
import { type PushObstacle, pushObstacle } from "./obstacle.ts";
import styles from "./push-offer.css";
import { pushSetting } from "./state.ts";

adoptStyles(styles);

const REASONS: Readonly<Record<PushObstacle, string>> = {
  homeScreen: m.needsHomeScreen(),
  insecure: m.insecure(),
  unsupported: m.unsupported(),
  blocked: m.blocked(),
};

interface Props {
  readonly label?: string;
  /** Runs once push is on, and answers what to tell the player. */
  readonly afterwards?: () => Promise<string>;
}

async function turnOn(afterwards: Props["afterwards"]): Promise<void> {
  // Safari shows its prompt only during the tap itself, so this must come before any other `await`.
  if (!pushObstacle()) await Notification.requestPermission();
  const obstacle = pushObstacle();
  if (obstacle === "homeScreen") linkManifest();
  if (obstacle) throw new PlainError(REASONS[obstacle]);
  if (Notification.permission !== "granted") throw new PlainError(m.noPermission());
  if (session.value) await (await import("./subscription.ts")).turnPushOn(session.value);
  showNotice({ text: (await afterwards?.()) ?? m.willTellTurns() });
}

/** One tap turns push on. Where it can't, a dialog says why, and what else there is. */
export function PushButton({ label = m.tellTurnsButton(), afterwards }: Props): VNode {
  const { busy, fault, run } = useAction();
  const [explaining, setExplaining] = useState(false);
  const tap = (): Promise<void> => run(() => turnOn(afterwards)).then(() => setExplaining(true));
  return (
    <>
      <button type="button" aria-busy={busy} onClick={tap}>
        {label}
      </button>
      {explaining && fault && (
        <Dialog title={m.obstacleTitle()} onClose={() => setExplaining(false)}>
          {() => (
            <>
              <p>{fault}</p>
              <p>
                {address.value.path === "/settings"
                  ? m.otherWaysBelow()
                  : m.otherWaysInSettings({ link: (inner) => <Link to="/settings">{inner}</Link> })}
              </p>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}

const declined = signal(recall<boolean>("push-declined") ?? false);

function decline(): void {
  keep("push-declined", true);
  declined.value = true;
}

/** The offer appears where Skip was, so the second tap of a double tap on Skip is ignored. */
function ignoreSecondTap(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}

/** Offers push to a player who is waiting for someone, until they accept or dismiss it. */
export function PushOffer(): VNode | null {
  const [setting, dismissed] = [pushSetting.value, declined.value];
  if (setting || dismissed) return null;
  return (
    <div class="push-offer" onClickCapture={ignoreSecondTap}>
      <PushButton />
      <button type="button" class="icon" aria-label={m.declineButton()} onClick={decline}>
        <Icon name="close" />
      </button>
    </div>
  );
}
