import type { VNode } from "preact";
import * as m from "#messages/result";
import { gamePath } from "../browser/address.ts";
import { useGames } from "../home/use-games.ts";
import { SeatName } from "../mat/seat-name.tsx";
import { Link } from "../widgets/link.tsx";

/** A finished game has no more events, so a rematch is found among the player's invitations. */
export function Challenge({ id }: { readonly id: string }): VNode {
  const invitation = useGames("invited").items?.find(({ rematchOf }) => rematchOf === id);
  return (
    <p role="status" class="challenge">
      {invitation && (
        <Link to={gamePath(invitation.id)}>
          {m.wantsRematch({ name: <SeatName seats={invitation.seats} seat={0} you={null} /> })}
        </Link>
      )}
    </p>
  );
}
