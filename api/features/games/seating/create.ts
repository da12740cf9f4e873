import type { GameSettings } from "../../../../engine/index.ts";
import { commitmentOf, createGame } from "../../../../engine/index.ts";
import type { RequestContext } from "../../../platform/contract/operation.ts";
import type { Services } from "../../../platform/contract/services.ts";
import type { Infer } from "../../../platform/http/schema.ts";
import { derivedId, randomId } from "../../../platform/ids.ts";
import type { Charge } from "../../../platform/limits/quotas.ts";
import { spendOn } from "../../../platform/limits/quotas.ts";
import { Problem } from "../../../platform/problem.ts";
import { Contended } from "../../../platform/table/conditional-writes.ts";
import type { Account } from "../../players/account.ts";
import { admitsAnyone } from "../access.ts";
import { appendCommit } from "../commands/append.ts";
import type { Outcome } from "../commands/apply-command.ts";
import { repeatOf } from "../commands/apply-command.ts";
import { contextFor, withAutomaticMoves } from "../commands/automatic-moves.ts";
import type { GameOptions } from "../log/commit.ts";
import { gameLog } from "../log/game-log.ts";
import { nameless } from "../log/map-players.ts";
import type { RequestKey } from "../log/receipts.ts";
import { requestKey } from "../log/receipts.ts";
import { newSecrets } from "../log/secrets.ts";
import { GAME_QUOTAS, invitationCharges } from "../quotas.ts";
import type { newGame } from "../schemas/requests.ts";
import { guardInvitation } from "./blocking.ts";
import { waitForDuplicate } from "./duplicates.ts";
import type { Sitter } from "./joiner.ts";
import { claimLobbySlot } from "./lobby-slots.ts";
import { requestedOptions, requestedSettings, requireInvitees } from "./new-game.ts";

export interface Creation {
  readonly id: string;
  readonly settings: GameSettings;
  readonly options: GameOptions | undefined;
  readonly creator: Sitter;
  readonly entropy: string;
  readonly key: RequestKey | null;
  /** Where the invitations come from. Null in a game's first rematch, whose players have chosen each other. */
  readonly address: string | null;
  readonly rematchOf?: string;
}

/** Null where a game of this id exists. Quotas are spent only on a game that is stored. */
export async function createIfAbsent(
  services: Services,
  creation: Creation,
): Promise<Outcome | null> {
  const { id, settings, creator, entropy, key, address } = creation;

  await guardInvitation(services, creator.id, settings.invite);
  const charges: Charge[] = [{ quota: GAME_QUOTAS.games, subject: creator.id }];
  for (const invited of settings.invite) {
    if (address === null) break;
    charges.push(...(await invitationCharges(services, { id: creator.id, address }, invited)));
  }
  return spendOn(services, charges, async () => {
    const secrets = newSecrets(services);
    const context = contextFor(services, secrets);
    const begun = createGame(
      {
        settings,
        creator: nameless(creator),
        entropy,
        autoplay: creator.autoplay,
        commitment: commitmentOf(secrets.seed),
      },
      context,
    );
    const { state } = begun;
    if (state.status === "waiting" && admitsAnyone({ state, rematchOf: creation.rematchOf }))
      await claimLobbySlot(services, creator.id, id);
    const decision = await withAutomaticMoves(services, begun, secrets, null);
    const game = await appendCommit(services, id, null, decision, {
      key: key ?? undefined,
      secrets,
      rematchOf: creation.rematchOf,
      options: creation.options,
    });
    return game && { game, events: decision.events, repeated: false };
  });
}

/** Creates the game that a player asks for, or finds the one that their idempotency key made. */
export async function createRequestedGame(
  { services, address }: RequestContext,
  creator: Account,
  body: Infer<typeof newGame>,
  idempotencyKey: string | null,
): Promise<Outcome> {
  const settings = requestedSettings(body, creator);
  const options = requestedOptions(body);
  const entropy = body.entropy ?? "";

  const request = [
    { ...settings, organizer: settings.organizer?.id },
    entropy,
    ...(options ? [options] : []),
  ];
  const key = requestKey(`${creator.id}/create`, idempotencyKey, request);
  // A repeat derives the same id, and so finds the first request's commit.
  const id =
    idempotencyKey === null ? randomId(services.random) : derivedId(creator.secret, idempotencyKey);
  const findRepeat = async (): Promise<Outcome | null> => {
    const game = key && (await gameLog(services).load(id));
    return key && game && repeatOf(services, game, key);
  };
  const create = async (): Promise<Outcome | null> => {
    await requireInvitees(services.table, settings.invite);
    try {
      return await createIfAbsent(services, {
        id,
        settings,
        options,
        creator,
        entropy,
        key,
        address,
      });
    } catch (error) {
      if (!key || !(error instanceof Problem)) throw error;
      await waitForDuplicate(services, creator.id);
      const repeat = await findRepeat();
      if (repeat) return repeat;
      throw error;
    }
  };
  const outcome = (await findRepeat()) ?? (await create()) ?? (await findRepeat());
  if (!outcome) throw new Contended();
  return outcome;
}
