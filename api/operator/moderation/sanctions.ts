import type * as z from "zod";
import { applyCommand } from "../../features/games/commands/apply-command.ts";
import { isOver } from "../../features/games/log/commit.ts";
import { gameLog } from "../../features/games/log/game-log.ts";
import { audited } from "../../features/moderation/audit.ts";
import type { BanChange } from "../../features/moderation/ban.ts";
import { ban, unban } from "../../features/moderation/ban.ts";
import type { Account } from "../../features/players/account.ts";
import { changeAccount } from "../../features/players/account.ts";
import { withNameReplaced } from "../../features/players/names.ts";
import type { Services } from "../../platform/contract/services.ts";
import { nameField, paragraph } from "../../platform/http/fields.ts";
import { findPlayer, justDeleted } from "../find-player.ts";
import { requireMigrated } from "../migrated.ts";
import type { Progress } from "../report.ts";
import { OperatorError } from "../report.ts";

export interface Order {
  /** An id, or a name that only one player has. */
  readonly player: string;
  readonly reason: string | undefined;
}

export interface Sanction extends BanChange {
  readonly player: Pick<Account, "id" | "name">;
}

/** Text from the command line, held to what the API would accept. */
function checked(schema: z.ZodString, text: string): string {
  const { data, error } = schema.safeParse(text);
  if (error) throw new OperatorError(error.issues.map(({ message }) => message).join(" "));
  return data;
}

export function checkedReason(reason: string | undefined): string | undefined {
  return reason === undefined ? undefined : checked(paragraph("reason", 1000), reason);
}

export async function banPlayer(
  services: Services,
  order: Order,
  progress: Progress,
): Promise<Sanction & { readonly gamesLeft: number }> {
  const reason = checkedReason(order.reason);
  const { id, name } = await findPlayer(services, order.player, progress);
  const outcome = await ban(services, id, reason);
  if (!outcome) throw justDeleted();
  return { player: { id, name }, ...outcome };
}

export async function unbanPlayer(
  services: Services,
  order: Order,
  progress: Progress,
): Promise<Sanction> {
  const reason = checkedReason(order.reason);
  const { id, name } = await findPlayer(services, order.player, progress);
  const outcome = await unban(services, id, reason);
  if (!outcome) throw justDeleted();
  return { player: { id, name }, ...outcome };
}

/** Replaces a name in every game, finished ones too. */
export async function renamePlayer(
  services: Services,
  order: Order & { readonly name: string },
  progress: Progress,
): Promise<Sanction & { readonly formerName: string }> {
  const [name, reason] = [checked(nameField(), order.name), checkedReason(order.reason)];
  const { id, name: formerName } = await findPlayer(services, order.player, progress);
  // A migration that is under way would bring former names back.
  await requireMigrated(services);
  const replace = (account: Account): Account => withNameReplaced(account, name, services.now());
  // Even with the same name, finished games may lose an older one.
  const rename = async (): Promise<boolean> =>
    (await changeAccount(services, id, replace, services.now())) !== null;
  if (!(await audited(services, { action: "rename", playerId: id, reason }, rename)))
    throw justDeleted();
  return { player: { id, name }, formerName, changed: name !== formerName };
}

/** Calls off a game that is waiting or playing, a rated one too. */
export async function endGame(
  services: Services,
  gameId: string,
  givenReason: string | undefined,
): Promise<{ readonly gameId: string; readonly changed: boolean }> {
  const reason = checkedReason(givenReason);
  const game = await gameLog(services).load(gameId);
  if (!game) throw new OperatorError(`There is no game ${JSON.stringify(gameId)}.`);
  let { status } = game.state;
  const changed = await audited(services, { action: "end", gameId, reason }, async () => {
    const { events, game: ended } = await applyCommand(services, game, {
      command: ({ state }) => (isOver(state) ? null : { type: "cancel", reason: "operator" }),
    });
    status = ended.state.status;
    return events.length > 0;
  });
  if (status === "finished")
    throw new OperatorError("That game is finished, and its result stands.");
  return { gameId, changed };
}
