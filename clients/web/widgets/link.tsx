import type { ComponentChildren, VNode } from "preact";
import { address, navigate } from "../browser/address.ts";
import { ROOT_PATH } from "../browser/root.ts";

interface Props {
  readonly to: string;
  readonly class?: string;
  readonly label?: string;
  readonly children: ComponentChildren;
}

export function Link({ to, class: className, label, children }: Props): VNode {
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(to);
  }
  return (
    <a href={ROOT_PATH + to} class={className} aria-label={label} title={label} onClick={follow}>
      {children}
    </a>
  );
}

/** Carries the open game along in the fragment, so that an invitation survives a reload there. */
export function SignInLink({ children }: Pick<Props, "children">): VNode {
  const next = address.value.afterSignIn;
  const fragment = next === "/" ? "" : `#${new URLSearchParams({ next })}`;
  return <Link to={`/signin${fragment}`}>{children}</Link>;
}
