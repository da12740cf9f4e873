import type { VNode } from "preact";
import * as m from "#messages/language";
import { LANGUAGE, LANGUAGES } from "#messages/languages";
import { api, session } from "../session/session.ts";
import { PlainError } from "../widgets/failure.ts";
import { Fault, Field } from "../widgets/form.tsx";
import { useAction } from "../widgets/use-action.ts";
import { reloadIn } from "./page-language.ts";

async function choose(language: string): Promise<void> {
  // The account comes first, or the next load would go back to its language.
  if (session.value) await api().updateMe({ language });
  if (!reloadIn(language)) throw new PlainError(m.cookieRefused());
}

export function LanguageChoice(): VNode {
  const { fault, run } = useAction();
  return (
    <>
      <Field label={m.selectorLabel()}>
        <select
          name="language"
          value={LANGUAGE}
          onChange={({ currentTarget: { value } }) => run(() => choose(value))}
        >
          {LANGUAGES.map(({ tag, name }) => (
            <option key={tag} value={tag} lang={tag}>
              {name}
            </option>
          ))}
        </select>
      </Field>
      <Fault>{fault}</Fault>
    </>
  );
}
