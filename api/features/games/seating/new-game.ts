import { isDeepStrictEqual } from "node:util";
import type { GameSettings, HouseRules, Player } from "../../../../engine/index.ts";
import { cardsOf, DEFAULT_RULES, RANGES, rulesFault } from "../../../../engine/index.ts";
import type { Infer } from "../../../platform/http/schema.ts";
import type { FieldError } from "../../../platform/problem.ts";
import { invalid } from "../../../platform/problem.ts";
import type { Table } from "../../../platform/table/table.ts";
import { DAY, SECOND } from "../../../platform/time.ts";
import { loadActiveAccount } from "../../players/account.ts";
import type { GameOptions } from "../log/commit.ts";
import { nameless } from "../log/map-players.ts";
import type { newGame } from "../schemas/requests.ts";

/** The settings in full, so that a later default changes no old game. `within` points at where the request has them. */
export function requestedSettings(
  body: Infer<typeof newGame>,
  creator: Player,
  within = "",
): GameSettings {
  const { bots = [], invite = [], rules = {} } = body;
  const taken = (body.organize ? 0 : 1) + bots.length + invite.length;
  const settings: GameSettings = {
    players: body.players ?? Math.max(RANGES.players.min, taken),
    bots,
    invite,
    visibility: body.visibility ?? "private",
    rules: {
      handsToWin: rules.handsToWin ?? DEFAULT_RULES.handsToWin,
      handSize: rules.handSize ?? DEFAULT_RULES.handSize,
      drawCount: rules.drawCount ?? DEFAULT_RULES.drawCount,
      deck: rules.deck ?? DEFAULT_RULES.deck,
      drawRule: rules.drawRule ?? DEFAULT_RULES.drawRule,
      handTurnLimit: rules.handTurnLimit ?? DEFAULT_RULES.handTurnLimit,
    },
    turnTimeoutSeconds: body.turnTimeoutSeconds,
    onTimeout: body.onTimeout ?? "autoplay",
    ...(body.organize && { organizer: nameless(creator) }),
  };
  const errors = [
    ...seatErrors(settings, taken),
    ...inviteErrors(invite, creator.id),
    ...optionErrors(body, settings),
  ];
  if (errors.length > 0)
    throw invalid(...errors.map((error) => ({ ...error, pointer: within + error.pointer })));
  return settings;
}

function seatErrors(
  { players, rules, bots, organizer }: GameSettings,
  taken: number,
): FieldError[] {
  const seats = Math.min(players, RANGES.players.max);
  if (taken > seats) {
    const detail = `${organizer ? "The" : "You, the"} bots and the invited players need ${taken} seats, but the game has ${seats}.`;
    return [{ pointer: "/players", detail }];
  }
  if (bots.length >= seats)
    return [{ pointer: "/bots", detail: "One seat at least must be a player's." }];
  const fault = rulesFault(rules, players);
  return fault ? [{ pointer: "/rules/deck", detail: fault }] : [];
}

/** Undefined where none is given, so that such a game is stored as it always was. */
export function requestedOptions({
  name,
  metadata,
  talk,
  vacations,
  rated,
  waitSeconds,
}: Infer<typeof newGame>): GameOptions | undefined {
  const options = { name, metadata, talk, vacations, rated, waitSeconds };
  return Object.values(options).some((value) => value !== undefined) ? options : undefined;
}

/** A game of any length may be rated. */
function hasRatedRules({ deck, ...rules }: HouseRules): boolean {
  return isDeepStrictEqual(
    { ...rules, handsToWin: DEFAULT_RULES.handsToWin, deck: cardsOf(deck) },
    { ...DEFAULT_RULES, deck: cardsOf(DEFAULT_RULES.deck) },
  );
}

function optionErrors(
  { vacations, rated }: GameOptions,
  { turnTimeoutSeconds, rules, bots }: GameSettings,
): FieldError[] {
  const errors: FieldError[] = [];
  if (vacations && (turnTimeoutSeconds ?? 0) * SECOND < DAY)
    errors.push({ pointer: "/vacations", detail: "Vacations need a clock of a day or more." });
  if (rated && (turnTimeoutSeconds === null || bots.length > 0 || !hasRatedRules(rules)))
    errors.push({
      pointer: "/rated",
      detail:
        "A rated game has a clock, no built-in bot, and the default rules, with any number of chips to win.",
    });
  return errors;
}

function inviteErrors(invite: readonly string[], creatorId: string): FieldError[] {
  return invite.flatMap((id, index) => {
    const pointer = `/invite/${index}`;
    if (id === creatorId)
      return { pointer, detail: "You are this game's host. Invite other players." };
    return invite.indexOf(id) < index ? { pointer, detail: "Invite each player once." } : [];
  });
}

/** Those of the ids that are a player's who can be invited. */
export async function existingPlayers(table: Table, ids: readonly string[]): Promise<string[]> {
  const accounts = await Promise.all(ids.map((id) => loadActiveAccount(table, id)));
  return accounts.flatMap((account) => account?.id ?? []);
}

export const NO_SUCH_INVITEE =
  "No player has this id, or they are banned. Ask them for the id that GET /v1/me shows.";

export async function requireInvitees(table: Table, invite: readonly string[]): Promise<void> {
  const existing = await existingPlayers(table, invite);
  const errors = invite.flatMap((id, index) =>
    existing.includes(id) ? [] : { pointer: `/invite/${index}`, detail: NO_SUCH_INVITEE },
  );
  if (errors.length > 0) throw invalid(...errors);
}
