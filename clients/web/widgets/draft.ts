import { signal } from "@preact/signals";
import { onChange } from "../browser/on-change.ts";
import { PREFIX } from "../browser/storage.ts";
import { playerId } from "../session/session.ts";

type Drafts = Readonly<Record<string, Readonly<Record<string, string>> | undefined>>;

/** In `sessionStorage`, so that each tab has its own, and none outlasts its tab. */
const KEY = `${PREFIX}drafts`;

/** Someone else may have signed in, in another tab, since this one was last open. */
function storedDrafts(): Drafts {
  try {
    const { owner, forms = {} } = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    return owner === playerId.value ? forms : {};
  } catch {
    return {};
  }
}

const drafts = signal(storedDrafts());

onChange(drafts, () => {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ owner: playerId.value, forms: drafts.value }));
  } catch {
    // Some in-app browsers refuse storage. There, drafts last until the page closes.
  }
});

onChange(playerId, () => {
  drafts.value = {};
});

export interface TextProps {
  readonly name: string;
  readonly value: string;
  readonly onInput: (event: { readonly currentTarget: { readonly value: string } }) => void;
}

export interface CheckboxProps {
  readonly name: string;
  readonly checked: boolean;
  readonly onChange: (event: { readonly currentTarget: { readonly checked: boolean } }) => void;
}

/** What was typed or chosen in one form. An `initial` value holds only until the player changes it. */
export interface Draft {
  get(name: string, initial?: string): string;
  set(name: string, value: string): void;
  clear(): void;
  /** The props of a text field or a select. */
  text(name: string, initial?: string): TextProps;
  checkbox(name: string, initial?: boolean): CheckboxProps;
}

/** It outlives its form, through a reload, Back or a closed sheet, until it is cleared. */
export function draftOf(form: string): Draft {
  const get = (name: string, initial = ""): string => drafts.value[form]?.[name] ?? initial;
  const set = (name: string, value: string): void => {
    drafts.value = { ...drafts.value, [form]: { ...drafts.value[form], [name]: value } };
  };
  return {
    get,
    set,
    clear() {
      drafts.value = { ...drafts.value, [form]: undefined };
    },
    text: (name, initial) => ({
      name,
      value: get(name, initial),
      onInput: ({ currentTarget }) => set(name, currentTarget.value),
    }),
    checkbox: (name, initial = false) => ({
      name,
      checked: get(name, String(initial)) === "true",
      onChange: ({ currentTarget }) => set(name, String(currentTarget.checked)),
    }),
  };
}
