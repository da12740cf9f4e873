import * as m from "#messages/seatChoices";
import { comparableName } from "../../viewer/engine.ts";
import { playerLabel } from "../widgets/name.tsx";
import { momentOf } from "../widgets/words.ts";

export interface Invitee {
  readonly player: {
    readonly id: string;
    readonly name: string;
    readonly program?: boolean | undefined;
  };
  readonly score?: { readonly won: number; readonly lost: number; readonly lastPlayedAt: string };
}

/** Namesakes get a number, and when they were last played, to be told apart by. */
export function inviteeLabel({ player, score }: Invitee, all: readonly Invitee[]): string {
  const namesakes = all
    .filter((other) => comparableName(other.player.name) === comparableName(player.name))
    .map((other) => other.player.id)
    .sort();
  const shared = namesakes.length > 1;
  const number = shared ? ` #${namesakes.indexOf(player.id) + 1}` : "";
  const name = playerLabel(player) + number;
  return [
    player.program ? m.inviteProgram({ name }) : m.invitePerson({ name }),
    score && m.scoreAgainstThem(score),
    shared && (score ? m.lastPlayed({ moment: momentOf(score.lastPlayedAt) }) : m.neverPlayed()),
  ]
    .filter(Boolean)
    .join(" · ");
}
