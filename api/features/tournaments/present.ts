import type { Player } from "../../../engine/index.ts";
import type { RequestContext } from "../../platform/contract/operation.ts";
import type { Infer } from "../../platform/http/schema.ts";
import { iso } from "../../platform/time.ts";
import { blockedBy } from "../blocks/blocks.ts";
import type { Caller } from "../players/auth.ts";
import type { Roster } from "../players/roster.ts";
import { loadRoster, playerAt, rosterOf } from "../players/roster.ts";
import { inviteCodeOf } from "./access.ts";
import { gamesAtStart } from "./decider/groups.ts";
import { standingsOf } from "./decider/standings.ts";
import type { Pairing, Source } from "./decider/state.ts";
import { ENTRANTS, isIn, membersOf } from "./decider/state.ts";
import type { Tournament } from "./log/tournament-log.ts";
import type { Outline } from "./rows.ts";
import { outlineOf } from "./rows.ts";
import { endOfWait } from "./running/timer.ts";
import type { summarySchema, tournamentSchema } from "./schemas/responses.ts";

export type TournamentView = Infer<typeof tournamentSchema>;
type Summary = Infer<typeof summarySchema>;
type PairingView = TournamentView["pairings"][number];

type Request = Pick<RequestContext, "services" | "baseUrl"> & { readonly caller: Caller | null };

interface Reader {
  readonly id: string | null;
  readonly blocked: ReadonlySet<string>;
  readonly roster: Roster;
  readonly baseUrl: string;
}

async function readerOf(
  { services, caller, baseUrl }: Request,
  shown: readonly string[],
): Promise<Reader> {
  const id = caller?.account.id ?? null;
  const [roster, blocked] = await Promise.all([
    loadRoster(services.table, shown, rosterOf(caller?.account)),
    id === null ? new Set<string>() : blockedBy(services, id),
  ]);
  return { id, blocked, roster, baseUrl };
}

/** As in a game, a player has their present name until it is over, and then the name that they had at its end. */
function summarize(outline: Outline, { id: reader, blocked, roster, baseUrl }: Reader): Summary {
  const { id, status, terms, entrants, winner, endedAt } = outline;
  const { min, max } = ENTRANTS[terms.format];
  const entered = reader !== null && entrants.includes(reader);
  const removed = reader !== null && outline.removed.includes(reader);
  const mayEnter = status === "waiting" && !entered && !removed && entrants.length < max;
  return {
    id,
    name: terms.name,
    url: `${baseUrl}/tournaments/${id}`,
    format: terms.format,
    status,
    visibility: terms.visibility,
    organizer: playerAt(roster, outline.organizer, endedAt),
    game: terms.game,
    groupSize: terms.groups?.size ?? null,
    advance: terms.groups?.advance ?? null,
    entrantCount: entrants.length,
    minEntrants: min,
    maxEntrants: max,
    gamesAtOnce: {
      now: gamesAtStart(terms, entrants.length + (mayEnter ? 1 : 0)),
      most: gamesAtStart(terms, terms.groups?.size ?? max),
    },
    you:
      reader === null
        ? null
        : {
            organizes: reader === outline.organizer,
            entered,
            withdrawn: reader in outline.withdrawn,
            removed,
            blocked: entrants.filter((entrant) => blocked.has(entrant)),
          },
    winner,
    winnerName: winner && playerAt(roster, winner, endedAt).name,
    cancelReason: outline.cancelReason,
    startsAt: terms.startsAt,
    expiresAt: status === "waiting" && !terms.startsAt ? iso(endOfWait(outline)) : null,
    createdAt: outline.createdAt,
    startedAt: outline.startedAt,
    endedAt,
  };
}

export async function presentOutlines(
  request: Request,
  outlines: readonly Outline[],
): Promise<Summary[]> {
  const shown = outlines.flatMap(({ organizer, winner }) =>
    winner ? [organizer, winner] : organizer,
  );
  const reader = await readerOf(request, shown);
  return outlines.map((outline) => summarize(outline, reader));
}

function originOf(source: Source): PairingView["from"][number] {
  if ("player" in source) return null;
  return "winnerOf" in source
    ? { pairing: source.winnerOf, group: null, place: null }
    : { pairing: null, group: source.group, place: source.place };
}

function presentPairing(pairing: Pairing): PairingView {
  const { round, group, slot, players, sources, games, attempt, result } = pairing;
  return {
    stage: group === null ? "knockout" : "group",
    round,
    group,
    slot,
    players,
    from: sources.map(originOf),
    gameId: games.at(-1) ?? null,
    replayed: attempt > 0,
    winner: result?.winner ?? null,
    walkover: result?.walkover ?? false,
    chips: result && !result.walkover ? result.chips : null,
  };
}

export async function presentTournament(
  request: Request,
  tournament: Tournament,
): Promise<TournamentView> {
  const { state } = tournament;
  const members = membersOf(state);
  const reader = await readerOf(request, members);
  const named = (id: string): Player => playerAt(reader.roster, id, state.endedAt);
  const invites =
    state.status === "waiting" &&
    state.terms.visibility === "private" &&
    members.includes(reader.id ?? "");
  return {
    ...summarize(outlineOf(tournament), reader),
    version: state.version,
    inviteCode: invites ? inviteCodeOf(state) : null,
    entrants: state.entrants.map((id, above) => ({
      ...named(id),
      seed: state.startedAt === null ? null : above + 1,
      withdrawn: !isIn(state, id),
      withdrawalReason: state.withdrawn[id] ?? null,
    })),
    pairings: state.pairings.map(presentPairing),
    standings: standingsOf(state).map((standing) => ({
      ...standing,
      player: named(standing.player),
      withdrawn: !isIn(state, standing.player),
    })),
  };
}
