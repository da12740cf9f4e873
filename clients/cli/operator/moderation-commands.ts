import {
  annulPlayer,
  banPlayer,
  closeReports,
  endGame,
  listPlayers,
  listReports,
  readAudit,
  renamePlayer,
  serverStats,
  unbanPlayer,
} from "../../../api/operator/index.ts";
import { requireGame } from "../account/address.ts";
import type { Arguments } from "../arguments.ts";
import { print, printJson } from "../terminal/output.ts";
import { columns, counted, type Part, styled } from "../terminal/text.ts";
import { onStorage } from "./on-storage.ts";

function answer(given: Arguments, result: unknown, lines: readonly (readonly Part[])[]): number {
  if (given.has("json")) printJson(result);
  else for (const line of lines) print(...line);
  return 0;
}

function who({ id, name }: { readonly id: string; readonly name: string | null }): string {
  return `${name === null ? "a deleted player" : JSON.stringify(name)} (${id})`;
}

function minuteOf(time: string): string {
  return `${time.slice(0, 16).replace("T", " ")} UTC`;
}

export async function playersCommand(given: Arguments): Promise<number> {
  const text = given.text("name") ?? "";
  const players = await onStorage((services, progress) => listPlayers(services, text, progress));
  const heading = ["id", "signed up", "active", "finished", "", "name"].map((word) =>
    styled("dim", word),
  );
  // The name comes last, so that a crafted name can't look like another column.
  const rows = players.map(({ id, name, createdAt, games, bannedAt }) => [
    id,
    createdAt.slice(0, 10),
    String(games.active),
    String(games.finished),
    styled("red", bannedAt ? "banned" : ""),
    name,
  ]);
  const none = text ? "No player's name holds that." : "Nobody has signed up.";
  return answer(given, players, rows.length > 0 ? columns([heading, ...rows]) : [[none]]);
}

export async function banCommand(given: Arguments): Promise<number> {
  const order = { player: given.operand, reason: given.text("reason") };
  const ban = await onStorage((services, progress) => banPlayer(services, order, progress));
  const verb = ban.changed ? "is banned" : "was banned already";
  return answer(given, ban, [
    [`${who(ban.player)} ${verb}, and was taken out of ${counted(ban.gamesLeft, "game")}.`],
  ]);
}

export async function unbanCommand(given: Arguments): Promise<number> {
  const order = { player: given.operand, reason: given.text("reason") };
  const lifted = await onStorage((services, progress) => unbanPlayer(services, order, progress));
  return answer(given, lifted, [
    [`${who(lifted.player)} ${lifted.changed ? "may play again" : "wasn't banned"}.`],
  ]);
}

export async function annulCommand(given: Arguments): Promise<number> {
  const order = { player: given.operand, reason: given.text("reason") };
  const annulled = await onStorage((services, progress) => annulPlayer(services, order, progress));
  const { player, games, refunds } = annulled;
  const summary =
    games.length > 0
      ? `Annulled ${counted(games.length, "rated game")} of ${who(player)}.`
      : `No rated game of ${who(player)} is left to annul.`;
  const rows = refunds.map(({ player, points }) => [
    `  ${points > 0 ? "+" : ""}${points}`,
    who(player),
  ]);
  return answer(given, annulled, [[summary], ...columns(rows)]);
}

export async function renameCommand(given: Arguments): Promise<number> {
  const order = { player: given.operand, name: given.rest.join(" "), reason: given.text("reason") };
  const renamed = await onStorage((services, progress) => renamePlayer(services, order, progress));
  const { player, formerName } = renamed;
  return answer(given, renamed, [
    [
      `${who({ ...player, name: formerName })} is now ${JSON.stringify(player.name)}, in finished games too.`,
    ],
  ]);
}

export async function endCommand(given: Arguments): Promise<number> {
  const { id } = requireGame(given.operand);
  const ended = await onStorage((services) => endGame(services, id, given.text("reason")));
  return answer(given, ended, [
    [ended.changed ? "The game is called off. Nobody wins it." : "The game was cancelled already."],
  ]);
}

export async function reportsCommand(given: Arguments): Promise<number> {
  const toClose = given.text("close");
  if (toClose !== undefined) {
    const closed = await onStorage((services) => closeReports(services, toClose));
    return answer(given, { closed }, [[`Closed ${counted(closed.length, "report")}.`]]);
  }
  const status = given.has("closed") ? "closed" : "open";
  const reports = await onStorage((services) => listReports(services, status));
  const lines = reports.flatMap(({ id, createdAt, player, reporter, gameId, text, talk }) => [
    [styled("bold", id), `  ${minuteOf(createdAt)}`],
    [`  about ${who(player)}`, styled("red", player.bannedAt ? ", who is banned" : "")],
    [`  from  ${who(reporter)}: ${text}`],
    ...(gameId ? [[`  game  ${gameId}`]] : []),
    ...talk.map((said) => [`  said  ${said}`]),
  ]);
  return answer(given, reports, lines.length > 0 ? lines : [[`No report is ${status}.`]]);
}

export async function statsCommand(given: Arguments): Promise<number> {
  const stats = await onStorage(serverStats);
  const { players, games, moves, openReports } = stats;
  const byStatus = `${games.waiting} waiting, ${games.playing} playing, ${games.finished} finished, ${games.cancelled} cancelled`;
  const rows = [
    ["players", String(players.total), `${players.banned} banned`],
    ["games", String(games.total), byStatus],
    ["moves", String(moves)],
    ["open reports", String(openReports)],
  ];
  return answer(given, stats, columns(rows));
}

export async function auditCommand(given: Arguments): Promise<number> {
  const lines = await onStorage(readAudit);
  const rows = lines.map(({ at, action, playerId, gameId, reportId, reason, interrupted }) => [
    minuteOf(at),
    interrupted ? `${action} (cut short, and perhaps not done)` : action,
    reportId ?? gameId ?? playerId ?? "",
    reason ?? "",
  ]);
  return answer(given, lines, rows.length > 0 ? columns(rows) : [["The list is empty."]]);
}
