import type { VNode } from "preact";
import * as m from "#messages/terms";
import type { Terms as GameTerms } from "../../viewer/terms.ts";
import { termsOf } from "./term-words.ts";

export function Terms({ game }: { readonly game: GameTerms }): VNode {
  return (
    <ul class="terms" aria-label={m.houseRulesLabel()}>
      {termsOf(game).map((term) => (
        <li key={term}>{term}</li>
      ))}
    </ul>
  );
}
