import type { VNode } from "preact";
import * as m from "#messages/quick";
import { PACE_NAMES, PACES, type PaceName } from "../../viewer/paces.ts";
import { adoptStyles } from "../browser/styles.ts";
import { playSomeone } from "../game/waiting/seating.ts";
import type { Session } from "../session/session.ts";
import { Form } from "../widgets/form.tsx";
import { Link } from "../widgets/link.tsx";
import { Page } from "../widgets/page.tsx";
import styles from "./quick-screen.css";

adoptStyles(styles);

const WORDS: Readonly<Record<PaceName, readonly [name: string, terms: string]>> = {
  now: [m.paceNow(), m.paceNowTerms()],
  daily: [m.paceDaily(), m.paceDailyTerms()],
  slow: [m.paceSlow(), m.paceSlowTerms()],
};

export function QuickScreen({ session }: { readonly session: Session }): VNode {
  function ask(data: FormData): Promise<void> {
    const pace = PACE_NAMES.find((name) => name === data.get("pace")) ?? "now";
    return playSomeone(session, PACES[pace]);
  }
  return (
    <Page title={m.title()} narrow>
      <section class="panel">
        <p>{m.intro()}</p>
        <Form onSubmit={ask}>
          {PACE_NAMES.map((pace) => (
            <button key={pace} type="submit" class="pace" name="pace" value={pace}>
              {WORDS[pace][0]} <small>{WORDS[pace][1]}</small>
            </button>
          ))}
        </Form>
      </section>
      <Link to="/new" class="button">
        {m.ownTermsLink()}
      </Link>
    </Page>
  );
}
