import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import * as m from "#messages/widgets";
import { Field } from "./form.tsx";

interface Props {
  readonly label: string;
  readonly value: string;
  /** Adds a Share button where the browser has one, for a link that is meant for another device. */
  readonly share?: boolean;
  /** Wraps the value so that all of it shows, for someone who copies it by hand. */
  readonly whole?: boolean;
}

const LOOPBACK = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

export function CopyField({ label, value, share, whole }: Props): VNode {
  const input = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(value);
      setCopied(true);
    } catch {
      // Over plain HTTP, as on a home network, there is no clipboard API.
      setCopied(document.execCommand("copy"));
    }
  }

  // The promise rejects when the player closes the sheet, which is no error.
  const openSheet = (): Promise<void> => navigator.share({ url: value }).catch(() => {});
  const shown = { ref: input, readOnly: true, value, onFocus: () => input.current?.select() };
  return (
    <>
      <div class="inline-field">
        <Field label={label}>
          {whole ? <textarea class="secret" rows={4} {...shown} /> : <input {...shown} />}
        </Field>
        <button type="button" aria-live="polite" onClick={copy}>
          {copied ? m.copied() : m.copyButton()}
        </button>
        {share && "share" in navigator && (
          <button type="button" class="primary" onClick={openSheet}>
            {m.shareButton()}
          </button>
        )}
      </div>
      {share && LOOPBACK.test(location.hostname) && (
        <p class="quiet">
          {m.linkIsLocal({ setting: <code>HOST=0.0.0.0</code>, host: location.hostname })}
        </p>
      )}
    </>
  );
}
