import type { GameEvent, GameState } from "../../../../engine/index.ts";
import { hostOf, isAutomatic } from "../../../../engine/index.ts";
import { tableBut } from "../../games/access.ts";
import type { Committed, GameOptions } from "../../games/log/commit.ts";
import { NO_DETAILS } from "../../games/log/details.ts";
import { expiryOf } from "../../games/seating/waiting-limit.ts";
import type { Subject } from "../delivery.ts";
import type { WebhookEvent } from "../webhook.ts";

/** Something that a player is to be told, by each of their webhooks that wants it. */
export interface Notice {
  readonly type: WebhookEvent;
  readonly playerId: string;
  readonly subject: Subject;
  readonly at: number;
  /** It tells an organizer of another's turn. */
  readonly watching?: boolean;
  /** The time that a turn which has started allows. */
  readonly turnSeconds?: number | null;
  /** Its game has just begun, together with others, at the start of this tournament. */
  readonly opening?: { readonly id: string; readonly at: number };
}

/** The person whom the game is waiting on. */
function awaited(state: GameState | null): { playerId: string; turn: number } | null {
  if (!state?.turn || isAutomatic(state)) return null;
  const player = state.seats[state.turn.seat]?.player;
  return player ? { playerId: player.id, turn: state.turn.number } : null;
}

interface Audience extends Pick<Subject, "actor"> {
  readonly type: WebhookEvent;
  readonly playerIds: readonly string[];
}

function withOrganizer(playerId: string, { settings: { organizer } }: GameState): string[] {
  return organizer ? [playerId, organizer.id] : [playerId];
}

function audienceOf(event: GameEvent, { before, after, options }: Committed): Audience | null {
  const causedBy = (type: WebhookEvent, seat: number, id?: string | null): Audience | null =>
    id ? { type, playerIds: tableBut(after, id), actor: { seat, id } } : null;
  switch (event.type) {
    case "gameCreated":
      return { type: "game.invited", playerIds: event.invite };
    case "seatAssigned":
    case "seatOffered":
      return event.invited ? { type: "game.invited", playerIds: [event.invited] } : null;
    case "playerLeft":
      return causedBy("invitation.declined", event.seat, before?.seats[event.seat]?.invited);
    case "offerEnded":
      return event.reason === "declined"
        ? causedBy("invitation.declined", event.seat, before?.seats[event.seat]?.invited)
        : null;
    case "seatTakenOver": {
      const { seat } = event;
      const id = before?.seats[seat]?.player?.id ?? "";
      const playerIds = [...tableBut(after, event.player?.id), id];
      return { type: "seat.changed", playerIds, actor: { seat, id } };
    }
    case "playerResigned": {
      const others = causedBy("player.resigned", event.seat, after.seats[event.seat]?.player?.id);
      return others && event.by ? { ...others, playerIds: tableBut(after, event.by) } : others;
    }
    case "turnTimedOut": {
      const { seat } = event;
      const id = after.seats[seat]?.player?.id;
      return id
        ? { type: "turn.timedOut", playerIds: withOrganizer(id, after), actor: { seat, id } }
        : null;
    }
    case "gameCancelled":
      return {
        type: "game.cancelled",
        playerIds: tableBut(after, cancellerOf(event, after, options)),
      };
    case "handDealt":
      return event.hand === 1 ? { type: "game.started", playerIds: tableBut(after) } : null;
    case "handWon":
      return { type: "hand.finished", playerIds: tableBut(after) };
    case "gameFinished":
      return { type: "game.finished", playerIds: tableBut(after) };
    default:
      return null;
  }
}

/** With no reason, the game either expired or was left by its host. */
function cancellerOf(
  { at, reason, seat }: Extract<GameEvent, { type: "gameCancelled" }>,
  state: GameState,
  options: GameOptions | undefined,
): string | undefined {
  if (seat !== undefined) return state.seats[seat]?.player?.id;
  if (reason === "operator") return undefined;
  const expired = !reason && Date.parse(at) >= expiryOf({ state, options }, NO_DETAILS);
  return expired ? undefined : hostOf(state)?.id;
}

export function noticesOf(commit: Committed): Notice[] {
  const link = commit.before === null ? commit.options?.tournament : undefined;
  if (!link?.begunWithOthersAt) return noticesIn(commit);
  const opening = { id: link.id, at: Date.parse(link.begunWithOthersAt) };
  return noticesIn(commit).map((notice) =>
    notice.type === "game.started" || notice.type === "turn.started"
      ? { ...notice, opening }
      : notice,
  );
}

function noticesIn(commit: Committed): Notice[] {
  const { gameId, before, events, after } = commit;
  const at = Date.parse(after.updatedAt);
  const whole = { id: gameId, version: after.version, after: before?.version ?? 0 };
  const notices = events.flatMap((event): Notice[] => {
    const audience = audienceOf(event, commit);
    if (!audience) return [];
    const { type, playerIds, actor } = audience;
    // A finished hand is shown before the next deal clears its stations away.
    const version = type === "hand.finished" ? event.seq : after.version;
    const subject = { ...whole, version, occasion: event.seq, ...(actor && { actor }) };
    return playerIds.map((playerId) => ({ type, playerId, subject, at }));
  });
  const waiting = awaited(after);
  if (!waiting || waiting.turn === awaited(before)?.turn) return notices;
  const subject = { ...whole, occasion: waiting.turn };
  const started = withOrganizer(waiting.playerId, after).map(
    (playerId): Notice => ({
      type: "turn.started",
      playerId,
      subject,
      at,
      watching: playerId !== waiting.playerId,
      turnSeconds: after.settings.turnTimeoutSeconds,
    }),
  );
  return [...notices, ...started];
}

export function reminderOf(gameId: string, state: GameState, at: number): Notice | null {
  const waiting = awaited(state);
  if (!waiting) return null;
  const subject = { id: gameId, version: state.version, occasion: waiting.turn };
  return { type: "turn.reminder", playerId: waiting.playerId, subject, at };
}
