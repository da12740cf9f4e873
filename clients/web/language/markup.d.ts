import type { ComponentChildren, VNode } from "preact";

declare module "../../../messages/format.ts" {
  interface Markup {
    element: VNode;
    children: ComponentChildren;
  }
}
