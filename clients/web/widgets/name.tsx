import type { VNode } from "preact";
import * as m from "#messages/names";
import { type NamedPlayer, passesForLabel } from "../../viewer/engine.ts";
import { Icon } from "./icon.tsx";

/** Control characters and direction overrides, which could reorder the text round a name. */
const CONTROL_CHARACTERS = /[\p{Cc}\u2028-\u202E\u2066-\u2069]/gu;

/** Text that a player typed, isolated so that its direction can't affect the text round it. */
export function Name({
  of,
  class: className = "name",
}: {
  readonly of: string;
  readonly class?: string;
}): VNode {
  return <bdi class={className}>{of.replace(CONTROL_CHARACTERS, "")}</bdi>;
}

function ProgramMark(): VNode {
  return (
    <span class="program" role="img" aria-label={m.programMark()} title={m.programTitle()}>
      <Icon name="bot" />
    </span>
  );
}

/** By seat. */
export const BOT_NAMES = [m.botInSeat1(), m.botInSeat2(), m.botInSeat3(), m.botInSeat4()];

const OWN_LABELS = [m.you(), m.openSeat(), m.invitedSeat(), m.deletedPlayer(), ...BOT_NAMES];

/** A player's name as text, marked where it could pass for one of the page's own labels. */
export function playerLabel({ name, deleted }: NamedPlayer): string {
  if (deleted) return m.deletedPlayer();
  return passesForLabel(name, OWN_LABELS) ? `${name} ${m.nicknameMark()}` : name;
}

/** `label` starts with the name, and may go on to tell it from others. */
export function PlayerName({
  of,
  label = playerLabel(of),
}: {
  readonly of: NamedPlayer & { readonly program?: boolean | undefined };
  readonly label?: string;
}): VNode {
  const name = of.deleted ? m.deletedPlayer() : of.name;
  if (name === label && !of.program) return <Name of={label} />;
  const honest = playerLabel(of);
  // A long name is truncated, so the suffix that tells it apart goes outside the truncated part.
  return (
    <span class="numbered">
      <Name of={name} />
      <small>{honest.slice(name.length)}</small>
      {label.slice(honest.length)}
      {of.program && <ProgramMark />}
    </span>
  );
}
