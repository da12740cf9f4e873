import { playerName } from "../../text/names.ts";
import { figuresOf, LEADERBOARD_TERMS } from "../../viewer/records.ts";
import { connection, requireLogin } from "../account/connection.ts";
import type { Arguments } from "../arguments.ts";
import { print, printJson } from "../terminal/output.ts";
import { columns, counted, styled } from "../terminal/text.ts";

export async function profile(given: Arguments): Promise<number> {
  const connected = await connection(given);
  const id = given.operand || (await requireLogin(connected).getMe()).id;
  const player = await connected.client.getPlayer(id);
  if (given.has("json")) printJson(player);
  else
    for (const line of [[styled("bold", playerName(player))], ...columns(figuresOf(player))])
      print(...line);
  return 0;
}

export async function leaderboard(given: Arguments): Promise<number> {
  const limit = given.integer("top", 1, 100) ?? 20;
  const { items } = await (await connection(given)).client.getLeaderboard({ limit });
  const rows = items.map(({ player, rating }, index) => [
    `${index + 1}.`,
    playerName(player),
    `${rating.value} ± ${rating.deviation}`,
    counted(rating.games, "game"),
  ]);
  if (given.has("json")) printJson(items);
  else if (items.length === 0) print(`The leaderboard is empty. ${LEADERBOARD_TERMS}`);
  else for (const row of columns(rows)) print(...row);
  return 0;
}
