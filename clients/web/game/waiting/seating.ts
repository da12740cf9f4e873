import * as m from "#messages/seating";
import {
  type Game,
  type KeyedOptions,
  type NewGame,
  newIdempotencyKey,
  type QuickGame,
} from "../../../sdk/index.ts";
import { peopleAt } from "../../../viewer/invitees.ts";
import { serverNow } from "../../../viewer/server-clock.ts";
import { gamePath, navigate } from "../../browser/address.ts";
import { keep, recall } from "../../browser/storage.ts";
import { isBlocked } from "../../moderation/blocks.ts";
import { api, type Session } from "../../session/session.ts";
import { PlainError } from "../../widgets/failure.ts";
import { memoryOf, newEntropy, type Witness } from "../feed/memory.ts";

/** A request for a new game whose answer hasn't come. The game may exist all the same. */
interface PendingStart {
  readonly settings: string;
  readonly entropy: string;
  readonly idempotencyKey: string;
  readonly sentAt: number;
}

/** After this long, pressing Start means another game, and not another try. */
const RETRY_WINDOW_MS = 3_600_000;

function startKey(playerId: string): string {
  return `start.${playerId}`;
}

/**
 * Stores the evidence for the fairness check. Earlier evidence is kept unless `seating` replaces
 * it.
 */
function witness(game: Game, { player }: Session, seating: Witness): void {
  const memory = memoryOf(game.id, player.id);
  memory.write({ commitment: game.fairness.commitment, ...memory.read(), ...seating });
}

function entropyFor(
  id: string,
  { player }: Session,
  use: "joinEntropy" | "rematchEntropy",
): string {
  const memory = memoryOf(id, player.id);
  const entropy = memory.read()[use] ?? newEntropy();
  memory.write({ [use]: entropy });
  return entropy;
}

/** Pressing Start again after a lost answer repeats the request, and so leads to the same game. */
async function sendStart(
  session: Session,
  wanted: object,
  send: (entropy: string, options: KeyedOptions) => Promise<Game>,
): Promise<{ game: Game; entropy: string }> {
  const key = startKey(session.player.id);
  const settings = JSON.stringify(wanted);
  const earlier = recall<PendingStart>(key);
  const repeats = earlier?.settings === settings && serverNow() - earlier.sentAt < RETRY_WINDOW_MS;
  const { entropy, idempotencyKey } = repeats
    ? earlier
    : { entropy: newEntropy(), idempotencyKey: newIdempotencyKey() };
  keep(key, { settings, entropy, idempotencyKey, sentAt: serverNow() } satisfies PendingStart);
  const game = await send(entropy, { idempotencyKey });
  keep(key, null);
  return { game, entropy };
}

export async function createGame(session: Session, wanted: NewGame): Promise<Game> {
  const { game, entropy } = await sendStart(session, wanted, (entropy, options) =>
    api(session.token).createGame({ ...wanted, entropy }, options),
  );
  // An organizer has no seat, so their entropy is in no shuffle.
  witness(game, session, game.you ? { entropy, seatedBy: "creating" } : {});
  return game;
}

export async function startGame(session: Session, wanted: NewGame): Promise<void> {
  navigate(gamePath((await createGame(session, wanted)).id));
}

export async function playSomeone(session: Session, terms: QuickGame): Promise<void> {
  const { game, entropy } = await sendStart(session, { quick: terms }, (entropy, options) =>
    api(session.token).quickGame({ ...terms, entropy }, options),
  );
  const noted = memoryOf(game.id, session.player.id).read().entropy !== undefined;
  witness(game, session, noted ? {} : { entropy, seatedBy: "quick" });
  navigate(gamePath(game.id));
}

/**
 * Forgets a pending start once its game has been opened from a list, so that Start makes a new
 * game.
 */
export function confirmStart(playerId: string, seatEntropy: string | undefined): void {
  const pending = recall<PendingStart>(startKey(playerId));
  if (pending && pending.entropy === seatEntropy) keep(startKey(playerId), null);
}

export async function joinGame(session: Session, game: Game, inviteCode?: string): Promise<void> {
  const client = api(session.token);
  // Where another device has taken the seat meanwhile, a join would succeed and drop its entropy.
  const latest = await client.getGame(game.id, { inviteCode });
  if (latest.you) return;
  const shown = peopleAt(game);
  if (peopleAt(latest).some((id) => !shown.includes(id) && isBlocked(id)))
    throw new PlainError(m.blockedPlayerArrived());
  const entropy = entropyFor(game.id, session, "joinEntropy");
  await client.joinGame(game.id, { inviteCode, entropy });
  witness(game, session, { entropy, seatedBy: "joining" });
}

export async function rematch(session: Session, id: string): Promise<void> {
  const entropy = entropyFor(id, session, "rematchEntropy");
  const game = await api(session.token).rematchGame(id, { entropy });
  const noted = memoryOf(game.id, session.player.id).read().entropy !== undefined;
  witness(game, session, noted ? {} : { entropy, seatedBy: "rematch" });
  navigate(gamePath(game.id));
}
