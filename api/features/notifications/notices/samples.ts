import type {
  Accepted,
  Command,
  Context,
  Decision,
  GameSettings,
  GameState,
  Player,
} from "../../../../engine/index.ts";
import {
  commitmentOf,
  createGame,
  DEFAULT_RULES,
  decide,
  legalMoves,
  replay,
  seatOf,
  seededShuffle,
} from "../../../../engine/index.ts";
import { iso } from "../../../platform/time.ts";
import type { Game, Secrets } from "../../games/log/commit.ts";
import { advance } from "../../games/log/commit.ts";
import { WAITING_LIMIT } from "../../games/seating/waiting-limit.ts";
import { rosterOf } from "../../players/roster.ts";
import type { WebhookEvent } from "../webhook.ts";
import { noticesOf, reminderOf } from "./notices.ts";
import type { OccasionSource } from "./notification.ts";

// A sample comes from a made-up game that the engine really plays, so it is like any other payload.

const GAME_ID = "sample".padEnd(22, "0");
export const SAMPLE_OPPONENT: Player = { id: "opponent".padEnd(22, "0"), name: "Sample opponent" };
const SECRETS: Secrets = { seed: "5a".repeat(32), secret: "sample" };
const TURN_SECONDS = 86_400;

/** The next command on the way to an event of this type. */
function commandFor(type: WebhookEvent, state: GameState, player: Player): Command {
  const { turn, seats } = state;
  const opponentSeat = seatOf(state, SAMPLE_OPPONENT.id) ?? 1;
  if (type === "invitation.declined") return { type: "leave", seat: opponentSeat };
  if (type === "game.cancelled") return { type: "cancel" };
  if (!turn)
    return {
      type: "join",
      player: seats[0]?.player?.id === player.id ? SAMPLE_OPPONENT : player,
      entropy: "",
    };
  if (type === "player.resigned") return { type: "resign", seat: opponentSeat };
  if (type === "seat.changed")
    return { type: "handOver", seat: opponentSeat, invited: null, bot: "normal", by: "player" };
  if (type === "turn.timedOut" && turn.seat !== opponentSeat) return { type: "timeOut" };
  const move = legalMoves(state, turn.seat)[0] ?? { type: "draw" };
  return { type: "move", seat: turn.seat, move };
}

function newSampleGame(type: WebhookEvent, player: Player, context: Context): Accepted {
  const [creator, invited] =
    type === "game.invited" ? [SAMPLE_OPPONENT, player] : [player, SAMPLE_OPPONENT];
  const settings: GameSettings = {
    players: 2,
    bots: [],
    invite: [invited.id],
    visibility: "private",
    rules: { ...DEFAULT_RULES, handsToWin: 1 },
    turnTimeoutSeconds: TURN_SECONDS,
    onTimeout: "autoplay",
  };
  const commitment = commitmentOf(SECRETS.seed);
  return createGame({ settings, commitment, creator, entropy: "" }, context);
}

/** The same for the same arguments, so that every attempt sends the same body. */
export function sampleSource(type: WebhookEvent, player: Player, at: number): OccasionSource {
  if (type === "message.posted") {
    const source = sampleSource("game.started", player, at);
    const message = {
      id: "00000001",
      player: SAMPLE_OPPONENT,
      text: "Good luck!",
      createdAt: iso(at),
    };
    return { ...source, message, events: async () => [] };
  }
  const contextAt = (time: number): Context => ({
    at: iso(time),
    shuffle: seededShuffle(SECRETS.seed),
  });
  // These two happen when time runs out, so their game began long enough ago.
  const start = type === "turn.timedOut" || type === "game.cancelled" ? at - WAITING_LIMIT : at;
  let before: Game | null = null;
  let decision: Decision = newSampleGame(type, player, contextAt(start));
  while (decision.ok) {
    const { events, state: after } = decision;
    const game: Game = advance(GAME_ID, before, { events, secrets: SECRETS }, after);
    const commit = { gameId: GAME_ID, before: before?.state ?? null, events, after };
    const notice = [...noticesOf(commit), reminderOf(GAME_ID, after, at)].find(
      (found) => found?.type === type && found.playerId === player.id,
    );
    if (notice) {
      const { subject } = notice;
      const shown = events.filter(({ seq }) => seq <= subject.version);
      return {
        subject,
        latest: game,
        state: replay(shown, commit.before),
        roster: rosterOf(player, SAMPLE_OPPONENT),
        events: async () => shown.filter(({ seq }) => seq > (subject.after ?? subject.version)),
      };
    }
    const command = commandFor(type, after, player);
    const timeRanOut = command.type === "timeOut" || command.type === "cancel";
    before = game;
    decision = decide(after, command, contextAt(timeRanOut ? at : start));
  }
  throw new Error(`The sample game has no ${type}.`);
}
