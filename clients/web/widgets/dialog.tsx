import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import * as m from "#messages/widgets";
import { isComposing } from "../browser/composition.ts";
import { ActionButton } from "./form.tsx";
import { Icon } from "./icon.tsx";

interface Props {
  readonly label: ComponentChildren;
  readonly title: string;
  readonly class?: string | undefined;
  readonly children: (close: () => void) => ComponentChildren;
}

interface DialogProps extends Pick<Props, "title" | "children"> {
  readonly onClose: () => void;
}

function keepWhileComposing(event: KeyboardEvent): void {
  if (event.key === "Escape" && isComposing(event)) event.preventDefault();
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const close = (): void => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), []);

  return (
    <dialog ref={dialog} aria-labelledby={heading} onClose={onClose} onKeyDown={keepWhileComposing}>
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        <button type="button" class="icon" aria-label={m.closeDialog()} onClick={close}>
          <Icon name="close" />
        </button>
      </div>
      {children(close)}
    </dialog>
  );
}

/** A button, and the modal dialog that it opens. */
export function DialogButton({ label, title, class: className, children }: Props): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={className} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}

interface ConfirmProps {
  readonly label: ComponentChildren;
  readonly question: string;
  /** The label of the button that confirms. */
  readonly yes: string;
  /** The action loses nothing, so it isn't styled as a danger. */
  readonly harmless?: boolean;
  readonly action: () => Promise<unknown>;
  /** What will follow. */
  readonly children: ComponentChildren;
}

/** A button that asks for confirmation before it acts. */
export function ConfirmButton({
  label,
  question,
  yes,
  harmless,
  action,
  children,
}: ConfirmProps): VNode {
  return (
    <DialogButton label={label} title={question} class={harmless ? undefined : "danger"}>
      {(close) => (
        <>
          {children}
          <div class="buttons">
            <button type="button" onClick={close}>
              {m.noGoBack()}
            </button>
            <ActionButton
              class={harmless ? "primary" : "danger solid"}
              action={() => action().then(close)}
            >
              {yes}
            </ActionButton>
          </div>
        </>
      )}
    </DialogButton>
  );
}
