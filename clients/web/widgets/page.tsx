import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import * as m from "#messages/widgets";
import { address } from "../browser/address.ts";
import { screenTitle } from "../browser/tab.ts";
import { reachable } from "../live/connection.ts";
import { session } from "../session/session.ts";
import { Icon } from "./icon.tsx";
import { Link, SignInLink } from "./link.tsx";
import { Notices } from "./notice.tsx";

interface Props {
  readonly title: string;
  /** For the tab, where it should say more than the heading. */
  readonly tab?: string | undefined;
  readonly narrow?: boolean;
  /** The screen lays itself out, and only a screen reader gets its heading. */
  readonly bare?: boolean;
  /** In place of the bar's usual links. */
  readonly tools?: ComponentChildren;
  readonly children?: ComponentChildren;
}

export function Page({ title, tab = title, narrow, bare, tools, children }: Props): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    screenTitle.value = tab;
  }, [tab]);
  // Navigation loads no page, so moving the focus is what tells a screen reader of the new screen.
  useEffect(() => {
    const typing = document.activeElement instanceof HTMLInputElement;
    if (address.value.navigated && !typing) heading.current?.focus({ preventScroll: true });
  }, []);

  return (
    <>
      <header class="bar">
        <Link to="/" class="wordmark" label={m.homeLink()}>
          {address.value.path !== "/" && <Icon name="back" />}
          <span>
            MATCH<em>'EM</em>
          </span>
        </Link>
        <nav aria-label={m.siteNavigation()}>{tools ?? <SiteLinks />}</nav>
      </header>
      <div role="status">{!reachable.value && <p class="offline">{m.connectionLost()}</p>}</div>
      <Notices />
      <main class={bare ? "bare" : narrow ? "page narrow" : "page"}>
        <h1 ref={heading} tabIndex={-1} class={bare ? "unseen" : undefined}>
          {title}
        </h1>
        {children}
      </main>
    </>
  );
}

function SiteLinks(): VNode {
  return (
    <>
      <Link to="/rules">{m.rulesLink()}</Link>
      {session.value ? (
        <Link to="/settings">{m.settingsLink()}</Link>
      ) : (
        <SignInLink>{m.signInLink()}</SignInLink>
      )}
    </>
  );
}

/** A screen whose content is on its way, or couldn't be fetched. */
export function PendingPage({ fault }: { readonly fault?: string | undefined }): VNode {
  return (
    <Page title={fault ? m.notLoadedTitle() : m.loadingTitle()} narrow bare={!fault}>
      {fault ? (
        <section class="panel">
          <p role="alert">{fault}</p>
          <button type="button" onClick={() => location.reload()}>
            {m.reloadButton()}
          </button>
        </section>
      ) : (
        <div class="chip spinner" />
      )}
    </Page>
  );
}
