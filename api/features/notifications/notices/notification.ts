import type { GameEvent, GameState, Player, SeenEvent } from "../../../../engine/index.ts";
import { seatOf, TIMEOUTS_TO_RESIGN } from "../../../../engine/index.ts";
import type { Services } from "../../../platform/contract/services.ts";
import { baseUrlFor } from "../../../platform/settings/settings.ts";
import { tableBut } from "../../games/access.ts";
import type { Game } from "../../games/log/commit.ts";
import { gameLog } from "../../games/log/game-log.ts";
import type { GameView } from "../../games/views/present.ts";
import { presentEvents, presentGame, rosterFor, shownPlayer } from "../../games/views/present.ts";
import type { Account } from "../../players/account.ts";
import { catalogueFor } from "../../players/language.ts";
import type { Roster } from "../../players/roster.ts";
import { loadRoster, rosterOf } from "../../players/roster.ts";
import type { TalkMessage } from "../../talk/message-schema.ts";
import { readMessage } from "../../talk/messages.ts";
import type { Delivery, Subject } from "../delivery.ts";
import type { Webhook } from "../webhook.ts";
import { asksForMove, disabledReason, isTournamentEvent } from "../webhook.ts";
import { sampleSource } from "./samples.ts";
import type { TournamentNews } from "./tournament-news.ts";
import { tournamentNewsOf } from "./tournament-news.ts";

/** All that a channel needs to word and send one delivery. */
export interface Notification {
  /** The delivery's id. */
  readonly id: string;
  readonly type: Delivery["type"];
  readonly at: number;
  readonly account: Account;
  readonly webhook: Webhook;
  /** Only what its owner asks for is sent to a webhook that is off. */
  readonly webhookIsOff: boolean;
  /** The tag of the catalogue that words it. */
  readonly language: string;
  /** Its game is made up. */
  readonly sample: boolean;
  /** What its links start with. */
  readonly baseUrl: string;
  readonly link: string;
  /** Null unless it is about a game. */
  readonly occasion: Occasion | null;
  readonly tournament: TournamentNews | null;
  /** It stands for all the games that began with its game's tournament. */
  readonly opening: boolean;
}

/** What happened, as the receiver may see it. */
export interface Occasion {
  /** As it was then. */
  readonly game: GameView;
  /** As it is now. */
  latest(): GameView;
  /** Those that gave rise to it. They may cost a read. */
  events(): Promise<readonly SeenEvent[]>;
  /** Who declined, resigned, ran out of time or gave up their seat. The player is null once their account is deleted. */
  readonly actor: {
    readonly seat: number;
    readonly player: Player | null;
    readonly isReceiver: boolean;
  } | null;
  /** What was said, unless it has been erased since. */
  readonly message: TalkMessage | null;
  /** It asks for a move that can no longer be made, and is sent only because its owner asked. */
  readonly turnIsOver: boolean;
  /** How many more turns the receiver may miss in a row before they are resigned. */
  readonly timeoutsLeft: number;
  /** The seats that have won a hand since the receiver, who has `matches` on, last moved by hand. */
  readonly unseenWins: readonly number[];
}

/** Where an occasion's facts come from: a stored game, or a sample. */
export interface OccasionSource {
  readonly subject: Subject;
  readonly latest: Game;
  readonly state: GameState;
  /** Everyone whom the two states and the actor show. */
  readonly roster: Roster;
  readonly message?: TalkMessage | null | undefined;
  events(): Promise<readonly GameEvent[]>;
}

export function turnIsOver({ type, game }: Delivery, latest: Game | null): boolean {
  return game !== null && asksForMove(type) && latest?.state.turn?.number !== game.occasion;
}

async function storedSource(
  services: Services,
  type: Delivery["type"],
  subject: Subject,
  latest: Game,
  receiver: Account,
): Promise<OccasionSource> {
  const { version, after = version, actor } = subject;
  const log = gameLog(services);
  const state = await log.stateAt(latest.id, version);
  // Whoever declined has no seat.
  const shown = [...tableBut(state), ...tableBut(latest.state), ...(actor ? [actor.id] : [])];
  return {
    subject,
    latest,
    state,
    roster: await loadRoster(services.table, shown, rosterOf(receiver)),
    message:
      type === "message.posted" ? await readMessage(services, latest, subject.occasion) : null,
    events: () => log.events(latest, after, version - after),
  };
}

/** A sample's game doesn't exist, so it leads to the home screen. */
function linkOf(baseUrl: string, { game, tournament }: Delivery): string {
  if (tournament) return `${baseUrl}/tournaments/${tournament.id}`;
  return `${baseUrl}/${game ? `play/${game.id}` : ""}`;
}

function occasionOf(
  services: Services,
  delivery: Delivery,
  { subject: { actor }, latest, state, roster, message, events }: OccasionSource,
  playerId: string,
  baseUrl: string,
): Occasion {
  const present = (game: Game): GameView => ({
    ...presentGame(services, game, playerId, roster, baseUrl),
    url: linkOf(baseUrl, delivery),
  });
  const then = { ...latest, state };
  const { timeouts = 0, unseenWins = [] } = state.seats[seatOf(state, playerId) ?? -1] ?? {};
  const acting = actor && shownPlayer(then, actor.id, roster);
  return {
    game: present(then),
    latest: () => present(latest),
    async events() {
      const change = { game: then, events: await events() };
      return presentEvents(change, playerId, await rosterFor(services, change, roster));
    },
    actor: actor
      ? {
          seat: actor.seat,
          player: acting && !acting.deleted ? acting : null,
          isReceiver: actor.id === playerId,
        }
      : null,
    message: message ?? null,
    turnIsOver: turnIsOver(delivery, latest),
    timeoutsLeft: TIMEOUTS_TO_RESIGN - timeouts,
    unseenWins,
  };
}

interface Addressed {
  readonly id: string;
  readonly delivery: Delivery;
  readonly account: Account;
  readonly webhook: Webhook;
}

/** `latest` is the delivery's game as it stands, where it has one. */
export async function notificationOf(
  services: Services,
  { id, delivery, account, webhook }: Addressed,
  latest: Game | null,
): Promise<Notification> {
  const { type, at, game, sample = false } = delivery;
  const baseUrl = baseUrlFor(services.settings, webhook.baseUrl);
  const source =
    sample && type !== "ping" && type !== "grant.revoked" && !isTournamentEvent(type)
      ? sampleSource(type, account, at)
      : game && latest && (await storedSource(services, type, game, latest, account));
  return {
    id,
    type,
    at,
    account,
    webhook,
    webhookIsOff: disabledReason(webhook, account, services.now()) !== null,
    language: catalogueFor(webhook.language ?? account.language),
    sample,
    baseUrl,
    link: linkOf(baseUrl, delivery),
    occasion: source && occasionOf(services, delivery, source, account.id, baseUrl),
    tournament: await tournamentNewsOf(services.table, delivery, account),
    opening: delivery.opening ?? false,
  };
}
