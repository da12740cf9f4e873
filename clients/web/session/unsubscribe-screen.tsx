import type { VNode } from "preact";
import * as m from "#messages/unsubscribe";
import { address } from "../browser/address.ts";
import { useQuery } from "../live/use-query.ts";
import { failedWith, messageOf } from "../widgets/failure.ts";
import { ActionButton, Fault } from "../widgets/form.tsx";
import { Link } from "../widgets/link.tsx";
import { Page } from "../widgets/page.tsx";
import { api } from "./session.ts";

/** Unsubscribes without signing in. It takes a click, since mail scanners open every link. */
export function UnsubscribeScreen(): VNode {
  const query = { code: address.value.fragment.get("code") ?? "" };
  const { data, error, refresh } = useQuery(["subscription", query], (options) =>
    api("").getEmailSubscription(query, options),
  );
  return (
    <Page title={m.title()} narrow>
      <section class="panel">
        <Fault>
          {failedWith(error, "not_verified") ? m.brokenLink() : error ? messageOf(error) : ""}
        </Fault>
        {data && (
          <p role="status">
            {data.subscribed ? m.question() : m.done()} {m.stillSignsIn()}
          </p>
        )}
        {data?.subscribed && (
          <ActionButton
            class="primary"
            action={() => api("").unsubscribeEmail(query).then(refresh)}
          >
            {m.button()}
          </ActionButton>
        )}
        <p class="quiet">
          {m.changeInSettings({ link: (inner) => <Link to="/settings">{inner}</Link> })}
        </p>
      </section>
    </Page>
  );
}
