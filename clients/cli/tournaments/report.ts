import type { Tournament, TournamentSummary } from "../../sdk/index.ts";
import { playerNames } from "../../text/names.ts";
import { termsOf } from "../../viewer/terms.ts";
import { columns, counted, type Part, styled } from "../terminal/text.ts";

type Names = ReadonlyMap<string | null, string>;
type Lines = Part[][];
type Pairing = Tournament["pairings"][number];

const FORMATS = {
  roundRobin: "round robin",
  knockout: "knockout",
  groups: "groups, then a knockout",
};

const TIE_BREAKS = {
  headToHead: "ahead on wins among those tied",
  chips: "ahead on chip difference",
  seed: "ahead on seed",
};

export function linkTo({ url, inviteCode }: Tournament): string {
  return inviteCode ? `${url}#invite=${inviteCode}` : url;
}

function standingOf({ status, startsAt, winnerName }: TournamentSummary): string {
  if (status === "waiting") return startsAt ? `starts at ${startsAt}` : "waiting for its start";
  if (status !== "finished") return status;
  return winnerName === null ? "finished with no winner" : `won by ${winnerName}`;
}

export function summaryRow(tournament: TournamentSummary): Part[] {
  const { id, name, format, entrantCount } = tournament;
  return [
    id,
    styled("bold", name),
    FORMATS[format],
    counted(entrantCount, "entrant"),
    standingOf(tournament),
  ];
}

/** What entering commits a player to, and whom they may meet. */
function beforeStart(tournament: Tournament, names: Names): Lines {
  const { entrants, gamesAtOnce, you } = tournament;
  const { now, most } = gamesAtOnce;
  const blocked = you?.blocked.map((id) => names.get(id)) ?? [];
  const more = now < most ? `, and with more entrants up to ${most}` : "";
  return [
    [`As it stands, an entrant begins with ${counted(now, "game")} at once${more}.`],
    [
      entrants.length > 0
        ? `Entered: ${[...names.values()].join(", ")}`
        : "Nobody has entered yet.",
    ],
    ...(blocked.length > 0
      ? [[styled("yellow", `You have blocked ${blocked.join(", ")}, and may be paired with them.`)]]
      : []),
  ];
}

function groupTables({ standings, format }: Tournament, names: Names): Lines {
  const groups = new Set(standings.flatMap(({ group }) => group ?? []));
  return [...groups].flatMap((group) => [
    [],
    ...columns([
      [
        "",
        styled("bold", format === "groups" ? `Group ${group}` : "Standings"),
        "Played",
        "Won",
        "Chips",
      ],
      ...standings
        .filter((standing) => standing.group === group)
        .map(({ rank, player, played, won, chipsFor, chipsAgainst, withdrawn, tieBreak }) => [
          `${rank}.`,
          names.get(player.id) ?? "",
          String(played),
          String(won),
          `${chipsFor}-${chipsAgainst}`,
          [withdrawn && "withdrawn", played > 0 && tieBreak && TIE_BREAKS[tieBreak]]
            .filter(Boolean)
            .join(", "),
        ]),
    ]),
  ]);
}

function pairingRow(tournament: Tournament, pairing: Pairing, names: Names): Part[] {
  const { players, from, winner, walkover, gameId } = pairing;
  const sides = players.map((id, side) => {
    const { group, place } = from[side] ?? {};
    const awaited = group ? `place ${place} of group ${group}` : "an earlier winner";
    return names.get(id) ?? (walkover ? "nobody" : awaited);
  });
  const victor = names.get(winner);
  const open = gameId && tournament.status === "playing" ? "playing" : "";
  const outcome = walkover
    ? `walkover for ${victor ?? "neither"}`
    : victor
      ? `won by ${victor}`
      : open;
  return [`  ${sides.join(" v ")}`, outcome, styled("dim", gameId ?? "")];
}

function bracket(tournament: Tournament, names: Names): Lines {
  const knockout = tournament.pairings.filter(({ stage }) => stage === "knockout");
  const rounds = [...new Set(knockout.map(({ round }) => round))];
  return rounds.flatMap((round, index) => [
    [],
    [
      styled(
        "bold",
        ["Final", "Semi-finals", "Quarter-finals"][rounds.length - 1 - index] ?? `Round ${round}`,
      ),
    ],
    ...columns(
      knockout
        .filter((pairing) => pairing.round === round)
        .map((pairing) => pairingRow(tournament, pairing, names)),
    ),
  ]);
}

export function report(tournament: Tournament): Lines {
  const { name, format, game, visibility, status, winner } = tournament;
  const names: Names = playerNames(tournament.entrants);
  const standing = standingOf({ ...tournament, winnerName: names.get(winner) ?? null });
  return [
    [styled("bold", name), `: ${FORMATS[format]}, ${standing}`],
    [termsOf({ ...game, visibility }).join("; ")],
    ...(status === "waiting" ? beforeStart(tournament, names) : []),
    ...groupTables(tournament, names),
    ...bracket(tournament, names),
  ];
}
