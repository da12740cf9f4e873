import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as m from "#messages/newGame";
import type { NewGame } from "../../sdk/index.ts";
import { BOT_LEVELS, deckLack, type HouseRules, TIMEOUTS_TO_RESIGN } from "../../viewer/engine.ts";
import { isLive, LIVE_WAIT_SECONDS } from "../../viewer/paces.ts";
import { address } from "../browser/address.ts";
import { startGame } from "../game/waiting/seating.ts";
import { BOT_OPTIONS, INVITE, usePeople } from "../hosting/people.ts";
import { upTo } from "../mat/card.tsx";
import type { Session } from "../session/session.ts";
import { draftOf } from "../widgets/draft.ts";
import { PlainError } from "../widgets/failure.ts";
import { Check, Form, type Options, Select, textIn } from "../widgets/form.tsx";
import { Page } from "../widgets/page.tsx";
import { lengthOf } from "../widgets/words.ts";
import { GameLength } from "./game-length.tsx";
import { GameOptions, gameOptionsIn } from "./game-options.tsx";
import { HouseRuleFields, houseRulesIn } from "./house-rules.tsx";

const OPPONENTS: Options = [["open", m.friendByLinkOption()], ...BOT_OPTIONS];

function lengths(...seconds: number[]): Options {
  return seconds.map((length) => [String(length), lengthOf(length)]);
}

const CLOCKS: Options = [
  ...lengths(60, 300, 3600, 86_400, 259_200, 604_800, 2_592_000),
  ["", m.noClockOption()],
];

const WAITS: Options = [
  ...lengths(600, 1800),
  ...CLOCKS.filter(([seconds]) => Number(seconds) >= 3600),
];

/** A game with a clock of minutes must not begin hours after its host has gone. */
function usualWait(clock: string): string {
  if (isLive(Number(clock) || null)) return String(LIVE_WAIT_SECONDS);
  return clock === "3600" ? "86400" : "604800";
}

const ON_TIMEOUT: Options = [
  ["autoplay", m.timeoutBotMovesOption()],
  ["resign", m.timeoutResignOption()],
];

/** Each field keeps its own number in range, so only the deck as a whole can be at fault. */
function deckFault(rules: HouseRules, players: number): string | null {
  const lack = deckLack(rules, players);
  if (!lack) return null;
  if (lack.of === "numbers") return m.deckNeedsTwoNumbers();
  const { handSize, drawCount } = rules;
  return m.deckTooSmall({ cards: lack.cards, needed: lack.needed, players, handSize, drawCount });
}

function settingsIn(data: FormData): NewGame {
  const opponents = data.getAll("opponent").map(String);
  const organize = data.has("organize");
  const players = opponents.length + (organize ? 0 : 1);
  const bots = opponents.flatMap((opponent) => BOT_LEVELS.filter((level) => level === opponent));
  if (bots.length === players) throw new PlainError(m.needsOnePerson());
  const rules = houseRulesIn(data);
  const invite = opponents.flatMap((one) =>
    one.startsWith(INVITE) ? one.slice(INVITE.length) : [],
  );
  const twice = new Set(invite).size < invite.length;
  const fault = twice ? m.invitedTwice() : deckFault(rules, players);
  if (fault) throw new PlainError(fault);
  return {
    players,
    invite,
    rules,
    bots,
    organize,
    ...gameOptionsIn(data),
    visibility: data.has("public") ? "public" : "private",
    turnTimeoutSeconds: Number(textIn(data, "clock")) || null,
    waitSeconds: Number(textIn(data, "wait")) || null,
    onTimeout: data.get("onTimeout") === "resign" ? "resign" : "autoplay",
  };
}

export function NewGameScreen({ session }: { readonly session: Session }): VNode {
  const wanted = address.value.fragment.get("with");
  const draft = draftOf(`new game ${wanted ?? ""}`);
  const players = Number(draft.get("players", "2"));
  const organize = draft.checkbox("organize");
  const first = organize.checked ? 1 : 2;
  const opponents = upTo(players - first + 1).map((index) =>
    draft.text(`opponent${index}`, index === 0 && wanted ? INVITE + wanted : "open"),
  );
  const people = usePeople(opponents.map(({ value }) => value));
  const bots = opponents.filter(({ value }) => BOT_LEVELS.some((level) => level === value));
  const clock = draft.text("clock", "604800");
  const fields = useRef<HTMLDivElement>(null);
  const [chosen, setChosen] = useState<FormData | null>(null);
  const readChoices = (): void =>
    setChosen(new FormData(fields.current?.closest("form") ?? undefined));
  useLayoutEffect(readChoices, [players, first]);

  async function start(data: FormData): Promise<void> {
    await startGame(session, settingsIn(data));
    draft.clear();
  }

  return (
    <Page title={m.title()} narrow>
      <Form onSubmit={start}>
        <div ref={fields} class="stack" onChange={readChoices}>
          <div class="panel">
            <fieldset class="segments">
              <legend>{m.playerCountLegend()}</legend>
              {[2, 3, 4].map((count) => (
                <label key={count}>
                  <input
                    type="radio"
                    name="players"
                    checked={players === count}
                    onChange={() => draft.set("players", String(count))}
                  />
                  {count}
                </label>
              ))}
            </fieldset>
            <Check label={m.organizeCheckbox()} {...organize} />
            {opponents.map((opponent, index) => (
              <Select
                key={opponent.name}
                {...opponent}
                label={m.playerNumberLabel({ number: index + first })}
                name="opponent"
                options={[...OPPONENTS, ...people]}
              />
            ))}
            <GameLength draft={draft} people={players - bots.length} />
            <div class="columns">
              <Select label={m.clockLabel()} options={CLOCKS} {...clock} />
              <Select
                label={m.onTimeoutLabel()}
                options={ON_TIMEOUT}
                {...draft.text("onTimeout")}
              />
            </div>
            <p class="quiet">{m.missedTurnsNote({ count: TIMEOUTS_TO_RESIGN })}</p>
            {bots.length < opponents.length && (
              <Select
                label={m.waitLabel()}
                options={WAITS}
                {...draft.text("wait", usualWait(clock.value))}
              />
            )}
            <label class="check">
              <input type="checkbox" {...draft.checkbox("public")} />
              {m.publicCheckbox()}
            </label>
          </div>
          <GameOptions draft={draft} chosen={chosen} />
          <HouseRuleFields draft={draft} />
        </div>
        <div class="buttons wide">
          <button type="submit" class="primary">
            {m.startButton()}
          </button>
        </div>
      </Form>
    </Page>
  );
}
