import type { ComponentChildren, VNode } from "preact";
import * as m from "#messages/rules";
import { DEFAULT_RULES, type DrawRule, type HouseRules } from "../../viewer/engine.ts";
import { adoptStyles } from "../browser/styles.ts";
import { startGame } from "../game/waiting/seating.ts";
import { Fan } from "../mat/card.tsx";
import { session } from "../session/session.ts";
import { ActionButton } from "../widgets/form.tsx";
import { Link } from "../widgets/link.tsx";
import { Page } from "../widgets/page.tsx";
import styles from "./rules.css";

adoptStyles(styles);

const MAY_DRAW: Readonly<Record<DrawRule, string>> = {
  noNumberMatch: m.drawRuleNoNumberMatch(),
  noMatch: m.drawRuleNoMatch(),
  anyTime: m.drawRuleAnyTime(),
};

const b = (inner: ComponentChildren): VNode => <strong>{inner}</strong>;
const kbd = (inner: ComponentChildren): VNode => <kbd>{inner}</kbd>;

export function Rules({ rules }: { readonly rules: HouseRules }): VNode {
  return (
    <ol class="rules">
      <li>
        <Fan cards={[10]} />
        <p>{m.open({ b, count: rules.handSize })}</p>
      </li>
      <li>
        <Fan cards={[4, 6]} />
        <p>{m.match({ b })}</p>
      </li>
      <li>
        <Fan cards={["wild"]} />
        <p>{m.wild({ b })}</p>
      </li>
      <li>
        <span class="fan" aria-hidden="true">
          <span class="card back" />
          <span class="card back" />
        </span>
        <p>
          {m.draw({ b, count: rules.drawCount })} {MAY_DRAW[rules.drawRule]}
        </p>
      </li>
      <li>
        <span class="chip" />
        <p>{m.goOut({ b, count: rules.handsToWin })}</p>
      </li>
    </ol>
  );
}

export function RulesScreen(): VNode {
  const present = session.value;
  return (
    <Page title={m.title()} narrow>
      <section class="panel">
        <Rules rules={DEFAULT_RULES} />
        <div class="buttons wide">
          {present ? (
            <ActionButton class="primary" action={() => startGame(present, { bots: ["normal"] })}>
              {m.playBotButton()}
            </ActionButton>
          ) : (
            <Link to="/" class="button primary">
              {m.playGameButton()}
            </Link>
          )}
        </div>
      </section>
      <p class="quiet">{m.deck()}</p>
      <p class="quiet keys">
        {m.keyboard({ kbd, wildKey: kbd("W"), playKey: kbd("P"), drawKey: kbd("D") })}
      </p>
    </Page>
  );
}
