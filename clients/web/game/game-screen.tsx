import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Game, MatchemError } from "../../sdk/index.ts";
import { address, watchCode } from "../browser/address.ts";
import { organizes } from "../hosting/host.ts";
import { isInLobby } from "../live/lists.ts";
import { queries } from "../live/queries.ts";
import { streaming } from "../live/stream.ts";
import { pollWhile, useQuery } from "../live/use-query.ts";
import { api, playerId, session } from "../session/session.ts";
import { messageOf } from "../widgets/failure.ts";
import { lazyScreen } from "../widgets/lazy.tsx";
import { PendingPage } from "../widgets/page.tsx";
import { Table } from "./table.tsx";
import { isHidden, NoAccess, type NoAccessReason } from "./waiting/no-access.tsx";

const Invitation = lazyScreen(() =>
  import("./waiting/invitation.tsx").then((code) => code.Invitation),
);

function reasonOf(
  error: unknown,
  lastSeen: Game | null,
  hasCode: boolean,
): NoAccessReason | undefined {
  if (watchCode() && !lastSeen?.you) return "endedWatch";
  if (error instanceof MatchemError && error.problem?.invitation) return error.problem.invitation;
  if (lastSeen) return lastSeen.you ? "lostSeat" : "closedInvitation";
  return hasCode ? "badInvitation" : undefined;
}

function isInvitation(game: Game): boolean {
  const invited = game.seats.some(({ invited }) => invited === session.value?.player.id);
  // A link to watch gives no seat.
  const watches = !!watchCode() && game.visibility === "private" && !invited;
  return game.status === "waiting" && !game.you && !organizes(game) && !watches;
}

/** Whether the stream can carry the game to someone who has no seat. */
function isCarried({ visibility, seats }: Game): boolean {
  return visibility === "public" || seats.some(({ invited }) => invited === playerId.value);
}

/** A game's link leads to its table, to a seat at it, or to signing in. */
export function GameScreen({ id }: { readonly id: string }): VNode {
  const inviteCode = address.value.fragment.get("invite") ?? undefined;
  const codes = { inviteCode, watchCode: watchCode() };
  const live = streaming.value;
  const {
    data: game,
    error,
    refresh,
  } = useQuery(["game", id, codes], (options) => api().getGame(id, codes, options), {
    refetchInterval: pollWhile((read: Game) => isInvitation(read) && !(live && isCarried(read))),
  });
  const hadSeat = useRef(false);
  hadSeat.current ||= !!game?.you;
  const invitation = game && isInvitation(game) ? game : null;
  const cameToSit = useRef(isInLobby(id));
  cameToSit.current ||= !!invitation;

  // A table follows its own events. An invitation has no feed, so it is read again when it changes.
  useEffect(() => {
    if (!invitation || !live) return;
    const subscription = api().subscribe((frame) => {
      const shown = queries.getQueryData<Game>(["game", id, codes]);
      const changed =
        frame.type === "game"
          ? frame.game.id === id && frame.game.version !== shown?.version
          : frame.type === "live" || (frame.type === "gone" && frame.gameId === id);
      if (changed) refresh();
    });
    if (invitation.visibility === "public") subscription.watch(id);
    return subscription.close;
  }, [!invitation, live]);

  if (isHidden(error))
    return (
      <NoAccess reason={reasonOf(error, game ?? null, inviteCode !== undefined)} game={game} />
    );
  if (!game) return <PendingPage fault={error ? messageOf(error) : undefined} />;
  if (invitation) {
    return (
      <Invitation
        game={game}
        inviteCode={inviteCode}
        lostSeat={hadSeat.current}
        onChanged={refresh}
      />
    );
  }
  return (
    <Table key={game.you?.seat} game={game} cameToSit={cameToSit.current} onSeatChanged={refresh} />
  );
}
