import type { Game, MatchemClient } from "../../sdk/index.ts";
import {
  type AutoplaySettings,
  type AutoplayWish,
  describeAutoplay,
  parseAutoplay,
  withWish,
} from "../../text/autoplay.ts";
import { requireGame } from "../account/address.ts";
import { connection, requireLogin } from "../account/connection.ts";
import { type Arguments, CommandError, UsageError } from "../arguments.ts";
import { print, printJson } from "../terminal/output.ts";

function wishIn({ rest }: Arguments): AutoplayWish | null {
  if (rest.length === 0) return null;
  const wish = parseAutoplay(rest.join(" "));
  if (wish) return wish;
  throw new UsageError(
    `"${rest.join(" ")}" is no setting. Give off, forced, matches or keep-wilds, or leads such as "9 4".`,
  );
}

function settingsIn({ you }: Game): AutoplaySettings {
  if (!you) throw new CommandError("You have no seat in this game.");
  return you.autoplay;
}

async function ofGame(
  client: MatchemClient,
  id: string,
  wish: AutoplayWish | null,
): Promise<AutoplaySettings> {
  const present = settingsIn(await client.getGame(id));
  return wish ? settingsIn(await client.setAutoplay(id, withWish(wish, present))) : present;
}

export async function autoplay(given: Arguments): Promise<number> {
  const wish = wishIn(given);
  const game = given.operand === "default" ? null : requireGame(given.operand);
  if (!game && wish?.leads) throw new UsageError("Leads are cards of one game, so name that game.");
  const client = requireLogin(await connection(given, game?.server));
  const settings = game
    ? await ofGame(client, game.id, wish)
    : (await (wish ? client.updateMe({ autoplay: withWish(wish) }) : client.getMe())).autoplay;
  if (given.has("json")) printJson(settings);
  else print(describeAutoplay(settings));
  return 0;
}
