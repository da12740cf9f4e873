import type { VNode } from "preact";
import * as m from "#messages/newTournament";
import type { NewTournament } from "../../sdk/index.ts";
import { navigate, tournamentPath } from "../browser/address.ts";
import { sendOnce } from "../live/send-once.ts";
import { NameForm } from "../session/name-form.tsx";
import { OtherAccount } from "../session/other-account.tsx";
import { api, session } from "../session/session.ts";
import { draftOf } from "../widgets/draft.ts";
import { Check, Field, Form, type Options, Select, textIn } from "../widgets/form.tsx";
import { showNotice } from "../widgets/notice.tsx";
import { Page } from "../widgets/page.tsx";
import { faultOfAction } from "../widgets/use-action.ts";
import { lengthOf } from "../widgets/words.ts";
import { readListsSoon } from "./lists.ts";
import { FORMAT_NAMES, howItIsPlayed, howLong } from "./wording.ts";

const FORMATS = ["roundRobin", "knockout", "groups"] as const;
const ENTRANTS = {
  roundRobin: { least: 2, most: 16 },
  knockout: { least: 2, most: 128 },
  groups: { least: 4, most: 128 },
};
const GROUP_SIZES = [3, 4, 5, 6, 7, 8];
const DAY_SECONDS = 86_400;

const LENGTHS: Options = [1, 3].map((count) => [String(count), m.lengthInChips({ count })]);

const CLOCKS: Options = [60, 300, 86_400, 259_200, 604_800].map((seconds) => [
  String(seconds),
  lengthOf(seconds),
]);

const ON_TIMEOUT: Options = [
  ["autoplay", m.timeoutBotMovesOption()],
  ["resign", m.timeoutResignOption()],
];

function numbers(values: readonly number[]): Options {
  return values.map((value) => [String(value), String(value)]);
}

function formatNamed(name: string): (typeof FORMATS)[number] {
  return FORMATS.find((format) => format === name) ?? "roundRobin";
}

function termsIn(data: FormData): NewTournament {
  const number = (name: string): number => Number(data.get(name));
  const format = formatNamed(textIn(data, "format"));
  const startsAt = textIn(data, "startsAt");
  return {
    name: textIn(data, "title"),
    format,
    visibility: data.has("public") ? "public" : "private",
    ...(format === "groups" && { groupSize: number("groupSize"), advance: number("advance") }),
    ...(startsAt && { startsAt: new Date(startsAt).toISOString() }),
    game: {
      rules: { handsToWin: number("chips") },
      turnTimeoutSeconds: number("clock"),
      onTimeout: data.get("onTimeout") === "resign" ? "resign" : "autoplay",
      rated: data.has("rated"),
      talk: data.has("talk"),
      vacations: data.has("vacations"),
    },
  };
}

function NewTournamentForm(): VNode {
  const draft = draftOf("new tournament");
  const format = formatNamed(draft.get("format"));
  const groupSize = draft.text("groupSize", "4");
  const size = Number(groupSize.value);
  const advance = Math.min(Number(draft.get("advance", "2")), size - 1);
  const [chips, clock] = [draft.text("chips", "1"), draft.text("clock", String(DAY_SECONDS))];
  const listed = draft.checkbox("public");

  async function create(data: FormData): Promise<void> {
    const { id } = await sendOnce("tournament", termsIn(data), (client, body, options) =>
      client.createTournament(body, options),
    );
    // The tournament is there even if this fails, and its page has a button to enter.
    const fault =
      data.has("plays") &&
      (await api()
        .joinTournament(id)
        .then(() => "", faultOfAction));
    readListsSoon();
    navigate(tournamentPath(id), { replace: true });
    draft.clear();
    if (fault) showNotice({ text: `${m.madeButNotEntered()} ${fault}` });
  }

  return (
    <Form onSubmit={create}>
      <div class="panel">
        <Field label={m.nameLabel()}>
          <input {...draft.text("title")} required maxLength={60} dir="auto" autoComplete="off" />
        </Field>
        <Select
          label={m.formatLabel()}
          options={Object.entries(FORMAT_NAMES)}
          {...draft.text("format")}
        />
        {format === "groups" && (
          <div class="columns">
            <Select label={m.groupSizeLabel()} options={numbers(GROUP_SIZES)} {...groupSize} />
            <Select
              label={m.advanceLabel()}
              options={numbers(Array.from({ length: size - 1 }, (_, index) => index + 1))}
              {...draft.text("advance")}
              value={String(advance)}
            />
          </div>
        )}
        <p class="quiet">
          {m.forHowManyEntrants(ENTRANTS[format])}{" "}
          {howItIsPlayed({ format, groupSize: size, advance })}
        </p>
        <div class="columns">
          <Select label={m.lengthLabel()} options={LENGTHS} {...chips} />
          <Select label={m.clockLabel()} options={CLOCKS} {...clock} />
        </div>
        <p class="quiet" role="status">
          {howLong(format, Number(chips.value), Number(clock.value))}
        </p>
        <Check label={m.playTooCheckbox()} {...draft.checkbox("plays", true)} />
        <Check label={m.publicCheckbox()} {...listed} />
      </div>
      <details class="panel">
        <summary>{m.moreOptionsHeading()}</summary>
        <Field label={m.startsAtLabel()}>
          <input
            type="datetime-local"
            {...draft.text("startsAt")}
            max="9999-12-31T23:59"
            // A browser can't point at a field that is folded away.
            onInvalid={(event) =>
              event.currentTarget.closest("details")?.toggleAttribute("open", true)
            }
          />
        </Field>
        <Select label={m.onTimeoutLabel()} options={ON_TIMEOUT} {...draft.text("onTimeout")} />
        <Check label={m.ratedCheckbox()} {...draft.checkbox("rated")} />
        <Check label={m.tableTalkCheckbox()} {...draft.checkbox("talk", !listed.checked)} />
        <Check
          label={m.vacationsCheckbox()}
          {...draft.checkbox("vacations")}
          hindrance={Number(clock.value) < DAY_SECONDS ? m.vacationsNeedClock() : null}
        />
      </details>
      <div class="buttons wide">
        <button type="submit" class="primary">
          {m.createButton()}
        </button>
      </div>
    </Form>
  );
}

export function NewTournamentScreen(): VNode {
  return (
    <Page title={m.title()} narrow>
      {session.value ? (
        <NewTournamentForm />
      ) : (
        <section class="panel">
          <p>{m.whoOrganizes()}</p>
          <NameForm onSignedUp={async () => {}}>
            <button type="submit" class="primary">
              {m.goOnButton()}
            </button>
          </NameForm>
          <OtherAccount />
        </section>
      )}
    </Page>
  );
}
