import type { ComponentChildren, TargetedSubmitEvent, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { CheckboxProps, TextProps } from "./draft.ts";
import { useAction } from "./use-action.ts";

export function textIn(data: FormData, name: string): string {
  return String(data.get(name) ?? "").trim();
}

export function Fault({ children }: { readonly children: string }): VNode | null {
  return children ? (
    <p role="alert" class="fault">
      {children}
    </p>
  ) : null;
}

function bringIntoSight(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest", behavior: "instant" });
}

/** Why a button did nothing. It lies below the button, which may be at the screen's edge. */
function Refusal({ children }: { readonly children: string }): VNode | null {
  return children ? (
    <p key={children} ref={bringIntoSight} role="alert" class="fault">
      {children}
    </p>
  ) : null;
}

interface FormProps {
  readonly onSubmit: (data: FormData) => Promise<unknown>;
  readonly children: ComponentChildren;
}

/** Keeps what was typed when the server refuses it, and says why. */
export function Form({ onSubmit, children }: FormProps): VNode {
  const { busy, fault, run } = useAction();
  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const data = new FormData(event.currentTarget, event.submitter);
    void run(() => onSubmit(data));
  }
  return (
    <form onSubmit={submit} aria-busy={busy}>
      {children}
      <Refusal>{fault}</Refusal>
    </form>
  );
}

interface LabelledProps {
  readonly label: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Field({ label, children }: LabelledProps): VNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

export type Options = readonly (readonly [value: string, text: string])[];

interface SelectProps extends Partial<TextProps> {
  readonly label: string;
  readonly name: string;
  readonly options: Options;
  /** For a select that has no draft. */
  readonly initial?: string;
}

/** The chosen option stays even if `options` loses it, so that late data never changes a choice. */
export function Select({ label, name, options, initial, value, onInput }: SelectProps): VNode {
  const [own, setOwn] = useState(initial);
  const before = useRef<Options>([]);
  const isWanted = ([offered]: Options[number]): boolean => offered === (value ?? own);
  const shown = options.some(isWanted) ? options : [...options, ...before.current.filter(isWanted)];
  before.current = shown;
  return (
    <Field label={label}>
      <select
        name={name}
        value={(shown.find(isWanted) ?? shown[0])?.[0]}
        onInput={onInput ?? (({ currentTarget }) => setOwn(currentTarget.value))}
      >
        {shown.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}

interface CheckProps extends CheckboxProps {
  readonly label: string;
  /** Why it can't be ticked. */
  readonly hindrance?: string | null;
}

export function Check({ label, name, checked, onChange, hindrance }: CheckProps): VNode {
  return (
    <label class="check">
      <input
        type="checkbox"
        name={name}
        checked={checked && !hindrance}
        disabled={!!hindrance}
        onChange={onChange}
      />
      <span>
        {label} {hindrance && <small class="quiet">{hindrance}</small>}
      </span>
    </label>
  );
}

interface ActionProps {
  readonly class?: string;
  readonly action: () => Promise<unknown>;
  readonly children: ComponentChildren;
}

export function ActionButton({ class: className, action, children }: ActionProps): VNode {
  const { busy, fault, run } = useAction();
  return (
    <>
      <button type="button" class={className} aria-busy={busy} onClick={() => run(action)}>
        {children}
      </button>
      <Refusal>{fault}</Refusal>
    </>
  );
}
