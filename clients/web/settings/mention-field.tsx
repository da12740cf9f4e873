import type { VNode } from "preact";
import * as m from "#messages/channels";
import type { TextProps } from "../widgets/draft.ts";
import { Field } from "../widgets/form.tsx";

export function MentionField(field: TextProps): VNode {
  return (
    <Field label={m.mentionField()}>
      <input {...field} autocomplete="off" autocapitalize="none" />
    </Field>
  );
}
