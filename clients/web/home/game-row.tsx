import { type ComponentChildren, Fragment, type VNode } from "preact";
import * as m from "#messages/home";
import type { GameSummary } from "../../sdk/index.ts";
import { gamePath } from "../browser/address.ts";
import { whyCancelled } from "../game/cancellation-words.ts";
import { useNames } from "../game/feed/use-names.ts";
import { organizes } from "../hosting/host.ts";
import { Avatar, SeatName } from "../mat/seat-name.tsx";
import { termsOf } from "../rules/term-words.ts";
import { Icon } from "../widgets/icon.tsx";
import { Link } from "../widgets/link.tsx";
import { Name, PlayerName } from "../widgets/name.tsx";
import { Deadline, When } from "../widgets/time.tsx";
import {
  type Naming,
  needsProgress,
  ownNews,
  unseatedIn,
  vacanciesOf,
  whoIsMissing,
  whoseTurn,
} from "./standing.ts";
import { useProgress } from "./use-progress.ts";

interface Props {
  readonly game: GameSummary;
  readonly playerId: string | null;
  readonly unread: boolean;
  /** Whether it may ask the server for what the list leaves out. */
  readonly looksUp: boolean;
}

function isInvited({ status, seats }: GameSummary, playerId: string | null): boolean {
  return status !== "cancelled" && !!playerId && seats.some(({ invited }) => invited === playerId);
}

/** The seat of a running game that the player is asked to take over. */
function offeredSeat(
  { seats }: GameSummary,
  playerId: string | null,
): GameSummary["seats"][number] | undefined {
  return seats.find(({ player, invited }) => player && invited && invited === playerId);
}

function Standing({ game, playerId, looksUp }: Omit<Props, "unread">): VNode {
  const { status, seats, winner, yourTurn, deadline, updatedAt, rematchOf } = game;
  const you = seats.find(({ player }) => player?.id === playerId)?.seat ?? null;
  const isOwn = you !== null || organizes(game);
  const offered = offeredSeat(game, playerId);
  const progress = useProgress(game.id, looksUp && !offered && needsProgress(game, you));
  const names = useNames(looksUp && isOwn ? unseatedIn(game) : []);
  const name = (seat: number): VNode => <SeatName seats={seats} seat={seat} you={you} />;

  const naming: Naming = {
    seat: name,
    player(id) {
      const known = names.get(id);
      return known ? <PlayerName of={{ name: known }} /> : null;
    },
  };
  const stranger = game.stranger && <b>{m.strangerMark()} · </b>;

  function state(): ComponentChildren {
    if (yourTurn)
      return (
        <>
          {m.rowYourTurn()} · {deadline ? <Deadline at={deadline} /> : m.rowNoClock()}
        </>
      );
    if (offered)
      return (
        <>
          {stranger}
          {m.rowTakeOver({ name: name(offered.seat) })}
        </>
      );
    if (status === "playing") return whoseTurn(game, you, naming, progress);
    if (status === "cancelled") {
      return (
        <>
          {whyCancelled(game) ??
            m.rowCalledOff({ who: you === 0 ? "you" : "other", name: name(0) })}{" "}
          (<When at={updatedAt} />)
        </>
      );
    }
    if (status === "finished") {
      return (
        <>
          {winner === null
            ? m.rowNobodyWon()
            : m.rowWon({ who: winner === you ? "you" : "other", name: name(winner) })}{" "}
          · <When at={updatedAt} />
        </>
      );
    }
    if (isOwn) return whoIsMissing(game, naming);
    if (!isInvited(game, playerId)) return vacanciesOf(seats);
    if (rematchOf && !game.stranger) return m.rowWantsRematch();
    return (
      <>
        {stranger}
        {game.organizer ? m.rowOrganizerInvites() : m.rowInvites()}
      </>
    );
  }

  const news = ownNews(game, you);
  return (
    <small>
      {news && `${news} · `}
      {state()}
    </small>
  );
}

export function GameRow({ game, playerId, unread, looksUp }: Props): VNode {
  const { seats } = game;
  const name = game.name ?? game.tournament?.name;
  const own = seats.find(({ player }) => player?.id === playerId);
  const invited = isInvited(game, playerId);
  // An invitation is its host's, and "Stranger" is said of them, so it names nobody else.
  const organizer = invited ? game.organizer : null;
  const inviter = offeredSeat(game, playerId)?.seat ?? 0;
  const others = seats.filter((seat) =>
    invited ? !organizer && seat.seat === inviter : seat !== own && (seat.player || seat.bot),
  );
  const dealt = !invited && (game.status === "playing" || game.status === "finished");
  const score = [...(own ? [own] : []), ...others].map((seat) => seat.chips).join("–");
  return (
    <Link to={gamePath(game.id)} class={game.yourTurn ? "game-row due" : "game-row"}>
      {organizer ? (
        <Avatar seats={[{ player: organizer, bot: null }]} seat={0} />
      ) : (
        <Avatar seats={seats} seat={others[0]?.seat ?? 1} />
      )}
      <span class="about">
        <strong>
          {name && (
            <>
              <Name of={name} />
              {(others.length > 0 || organizer) && " · "}
            </>
          )}
          {organizer && <PlayerName of={organizer} />}
          {others.length === 0 &&
            !organizer &&
            !name &&
            (own || organizes(game) ? m.rowYourTable() : m.rowOrganizedTable())}
          {others.map(({ seat }, index) => (
            <Fragment key={seat}>
              {index > 0 && ", "}
              <SeatName seats={seats} seat={seat} you={null} />
            </Fragment>
          ))}
        </strong>
        <Standing game={game} playerId={playerId} looksUp={looksUp} />
        {dealt && (
          <span
            class="score"
            role="img"
            aria-label={own ? m.scoreLabelYoursFirst({ score }) : m.scoreLabel({ score })}
          >
            {" "}
            <span class="chip" />
            {score}
          </span>
        )}
        {(game.status === "waiting" || invited) && !own && (
          <small class="row-terms">{termsOf({ ...game, visibility: "private" }).join(" · ")}</small>
        )}
      </span>
      {unread && (
        <span class="has-talk" role="img" aria-label={m.unreadTalkLabel()}>
          <Icon name="talk" />
          <span class="unread" />
        </span>
      )}
      <Icon name="next" />
    </Link>
  );
}
