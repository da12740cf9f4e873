import type { MessageFormatElement } from "@formatjs/icu-messageformat-parser";
import { IntlMessageFormat } from "intl-messageformat";

/** The mat adds Preact's types. Imported here, they would bring the DOM's into the server and the service worker. */
// biome-ignore lint/suspicious/noEmptyInterface: it is filled by declaration merging
export interface Markup {}

type VNode = Markup extends { element: infer Element } ? Element : never;
type ComponentChildren = Markup extends { children: infer Children } ? Children : never;

type Plain = string | number;

/** Given only text, a message is text. Given an element, such as a player's name, it is something to render. */
export interface Message<Choices, Slots extends string> {
  (values: Choices & Record<Slots, Plain>): string;
  (values: Choices & Record<Slots, Plain | VNode>): ComponentChildren;
}

/** One with tags, such as `<link>`. Each is a function from what the tag holds to an element. */
export type RichMessage<Choices, Slots extends string, Tags extends string> = (
  values: Choices &
    Record<Slots, Plain | VNode> &
    Record<Tags, (inner: ComponentChildren) => VNode>,
) => ComponentChildren;

/** The build has parsed the message, so no parser is loaded. Values are never read as markup. */
export function message<Typed>(language: string, parsed: MessageFormatElement[]): Typed {
  return new IntlMessageFormat(parsed, language).format as Typed;
}
