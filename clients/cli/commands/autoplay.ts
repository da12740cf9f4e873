import type { Game, MatchemClient } from "../../sdk/index.ts";
import { type AutoplayWish, describeAutoplay, parseAutoplay } from "../../text/autoplay.ts";
import { requireGame } from "../account/address.ts";
import { connection, requireLogin } from "../account/connection.ts";
import { type Arguments, CommandError, UsageError } from "../arguments.ts";
import { print, printJson } from "../terminal/output.ts";

function wishIn({ rest }: Arguments): AutoplayWish | null {
  if (rest.length === 0) return null;
  const wish = parseAutoplay(rest.join(" "));
  if (wish) return wish;
  throw new UsageError(
    `"${rest.join(" ")}" is no setting. Give off, forced, matches or keep-wilds, and any leads, such as "matches 9 4".`,
  );
}

async function ofGame(
  client: MatchemClient,
  id: string,
  wish: AutoplayWish | null,
): Promise<NonNullable<Game["you"]>["autoplay"]> {
  const { you } = await (wish ? client.setAutoplay(id, wish) : client.getGame(id));
  if (!you) throw new CommandError("You have no seat in this game.");
  return you.autoplay;
}

export async function autoplay(given: Arguments): Promise<number> {
  const wish = wishIn(given);
  const game = given.operand === "default" ? null : requireGame(given.operand);
  if (!game && wish?.leads) throw new UsageError("Leads are cards of one game, so name that game.");
  const client = requireLogin(await connection(given, game?.server));
  const settings = game
    ? await ofGame(client, game.id, wish)
    : (await (wish ? client.updateMe({ autoplay: wish }) : client.getMe())).autoplay;
  if (given.has("json")) printJson(settings);
  else print(describeAutoplay(settings));
  return 0;
}
