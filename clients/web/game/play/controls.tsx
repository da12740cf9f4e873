import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import * as m from "#messages/table";
import type { LegalMove } from "../../../sdk/index.ts";
import { type Card, type Position, sum, type View } from "../../../viewer/engine.ts";
import { useLeads } from "../../autoplay/use-leads.ts";
import type { Hint } from "../../learning/hint.ts";
import { lazyPart } from "../../widgets/lazy.tsx";
import { Deadline } from "../../widgets/time.tsx";
import { spoken } from "../feed/narration.ts";
import * as picking from "./picking.ts";
import { Rack } from "./rack.tsx";
import { useTableKeys } from "./use-table-keys.ts";

const LeadsBar = lazyPart(() =>
  import("../../autoplay/leads-bar.tsx").then((code) => code.LeadsBar),
);

/** Why the player can't move now. */
export interface Hindrance {
  /** A few words for the buttons. */
  readonly note: string;
  readonly text: ComponentChildren;
}

interface Props {
  readonly view: View;
  readonly cards: readonly Card[];
  /** The deadline of whoever is to move. */
  readonly deadline: string | null;
  readonly hindrance: Hindrance | null;
  /** The last that was asked for. It is shown as it comes. */
  readonly hint: Hint | null;
  readonly onMove: (move: LegalMove) => void;
  /** Takes the place of Play and Draw, which do nothing while the player waits. */
  readonly offer: ComponentChildren;
  /** Given while the player waits with `matches` on. Their taps then choose leads. */
  readonly saveLeads: ((leads: readonly number[]) => Promise<unknown>) | null;
}

interface Choice {
  /** The position in which the cards were picked. In any other position, none are picked. */
  readonly at: string;
  readonly picks: picking.Picks;
  /** Why a move was refused, or a hint. */
  readonly complaint: string;
}

const NO_CHOICE: Choice = { at: "", picks: [], complaint: "" };

const CARD_KEYS: Readonly<Record<string, Card>> = { 0: 10, w: "wild" };

/** The player's cards, their running sum, and Play and Draw. */
export function Controls({
  view,
  cards,
  deadline,
  hindrance,
  hint,
  onMove,
  offer,
  saveLeads,
}: Props): VNode {
  const { turn, hand, rules, version: expectedVersion } = view;
  const total = hand?.total ?? null;
  const position: Position = {
    phase: turn?.phase ?? "open",
    total,
    cards,
    drawRule: rules.drawRule,
  };
  const at = `${turn?.number} ${turn?.phase} ${cards.length}`;
  const [choice, setChoice] = useState(NO_CHOICE);
  const { picks, complaint } = choice.at === at ? choice : NO_CHOICE;
  const picked = picking.pickedCards(position, picks);

  useLayoutEffect(() => {
    if (hint) setChoice({ at, picks: hint.picks, complaint: hint.text });
  }, [hint]);

  const leads = useLeads(view);

  const barred = hindrance && { note: hindrance.note, refusal: "" };
  const play = barred ?? picking.playOffer(position, picked);
  const draw = barred ?? picking.drawOffer(position, rules.drawCount);

  function choose(next: picking.Picks): void {
    if (!hindrance) setChoice({ at, picks: next, complaint: "" });
  }
  const pick = (index: number): void =>
    saveLeads ? leads.toggle(index) : choose(picking.toggle(position, picks, index));

  function attempt({ refusal }: picking.Offer, move: LegalMove): void {
    if (refusal === null) onMove(move);
    else setChoice({ at, picks, complaint: refusal });
  }
  const tryPlay = (): void => attempt(play, { type: "play", cards: picked, expectedVersion });
  const tryDraw = (): void => attempt(draw, { type: "draw", expectedVersion });

  useTableKeys(({ key: typed }) => {
    const key = typed.toLowerCase();
    const card = CARD_KEYS[key] ?? Number(key);
    const free = cards.findIndex((held, index) => held === card && !picks.includes(index));
    if (key === "p") tryPlay();
    else if (key === "d") tryDraw();
    else if (key === "escape") choose([]);
    else if (free >= 0) pick(free);
    else if (cards.includes(card)) choose(picks.filter((index) => cards[index] !== card));
  });

  return (
    <section class="controls" aria-label={m.controlsLabel()} data-active={!hindrance}>
      <p class="prompt">
        <span role="status">
          {hindrance?.text ??
            (complaint ||
              (picked.length > 0 ? (
                <Sum picked={picked} total={total} allowed={play.refusal === null} />
              ) : (
                <>
                  <strong>{m.yourTurn()}</strong> {picking.prompt(position)}
                </>
              )))}
        </span>
        {deadline && <Deadline at={deadline} />}
      </p>
      <Rack
        cards={cards}
        picks={saveLeads ? leads.picks : picks}
        marks={hindrance ? [] : picking.completing(position, picks)}
        onPick={pick}
      />
      {offer}
      {saveLeads ? (
        <LeadsBar leads={leads} save={saveLeads} />
      ) : (
        <div class="move-buttons">
          <MoveButton name={m.drawButton()} shortcut="D" offer={draw} onClick={tryDraw} />
          <MoveButton name={m.playButton()} shortcut="P" offer={play} onClick={tryPlay} />
        </div>
      )}
    </section>
  );
}

interface SumProps {
  readonly picked: readonly Card[];
  readonly total: number | null;
  readonly allowed: boolean;
}

function Sum({ picked, total, allowed }: SumProps): VNode {
  const made = sum(picked);
  const b = (inner: ComponentChildren): VNode => <b>{inner}</b>;
  function words(): ComponentChildren {
    if (picked[0] === "wild")
      return total === null ? b(m.pickedWild()) : m.pickedWildMatches({ total, b });
    if (total === null) return b(made);
    return (made > total ? m.pickedSumOverTotal : m.pickedSumOfTotal)({ sum: b(made), total });
  }
  return (
    <span class="sum" data-fit={allowed ? "good" : made > (total ?? 0) ? "over" : "under"}>
      {picked.length > 1 && `${spoken(picked)} = `}
      {words()}
    </span>
  );
}

interface ButtonProps {
  readonly name: string;
  readonly shortcut: string;
  readonly offer: picking.Offer;
  readonly onClick: () => void;
}

/** Never `disabled`, so that it keeps the focus, and pressing it explains why the move is refused. */
function MoveButton({ name, shortcut, offer, onClick }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class="primary"
      aria-disabled={offer.refusal !== null}
      aria-keyshortcuts={shortcut}
      onClick={onClick}
    >
      <b>{name}</b> <small>{offer.note}</small>
    </button>
  );
}
