import type { VNode } from "preact";
import * as m from "#messages/warnings";
import type { Game } from "../../sdk/index.ts";
import { session } from "../session/session.ts";
import { DialogButton } from "../widgets/dialog.tsx";
import { lazyPart } from "../widgets/lazy.tsx";
import type { Person } from "./blocks.ts";

const People = lazyPart(() => import("./people.tsx").then((code) => code.People));

interface Table extends Pick<Game, "id" | "organizer"> {
  readonly seats: readonly { readonly player: Person | null }[];
}

interface Props {
  readonly game: Table;
  /** Whether a report says that it is about this game. */
  readonly namesGame?: boolean;
  readonly onBlocked?: (person: Person) => void;
}

/** Leads to blocking or reporting any other person at a table. */
export function PeopleButton({ game, namesGame = true, onBlocked }: Props): VNode | null {
  const own = session.value?.player.id;
  const others = [game.organizer, ...game.seats.map(({ player }) => player)].flatMap((player) =>
    player && !player.deleted && player.id !== own ? player : [],
  );
  if (!own || others.length === 0) return null;
  return (
    <DialogButton label={m.blockOrReportButton()} title={m.peopleTitle()} class="plain">
      {() => (
        <People people={others} gameId={namesGame ? game.id : undefined} onBlocked={onBlocked} />
      )}
    </DialogButton>
  );
}
