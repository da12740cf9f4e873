import { RANGES } from "../../../engine/index.ts";
import type {
  MatchemClient,
  NewTournament,
  Tournament,
  TournamentSummary,
} from "../../sdk/index.ts";
import { PACE_NAMES, PACES } from "../../viewer/paces.ts";
import { type GameReference, requireTournament } from "../account/address.ts";
import { clientFor, connection, requireLogin, signUp } from "../account/connection.ts";
import { type Arguments, UsageError } from "../arguments.ts";
import { print, printJson } from "../terminal/output.ts";
import { columns, type Part, styled } from "../terminal/text.ts";
import { linkTo, report, summaryRow } from "./report.ts";

const FORMATS: Readonly<Record<string, NewTournament["format"]>> = {
  roundrobin: "roundRobin",
  knockout: "knockout",
  groups: "groups",
};

const OF_A_NEW_ONE = ["format", "pace", "hands", "rated", "starts", "group-size", "advance"];

function show(given: Arguments, tournament: Tournament, ...last: readonly Part[]): void {
  if (given.has("json")) printJson(tournament);
  else
    for (const line of [...report(tournament), ...(last.length > 0 ? [last] : [])]) print(...line);
}

/** The signed-in player's client, or with `--name`, a new player's. */
async function playerAt(given: Arguments, server?: string): Promise<MatchemClient> {
  const connected = await connection(given, server);
  const name = given.text("name");
  return !connected.signedIn && name
    ? clientFor(connected.server, await signUp(connected.server, name))
    : requireLogin(connected);
}

/** A time with no zone is this machine's. */
function startTime(text: string): string {
  const [, day, time = "00:00"] = /^(\d{4}-\d\d-\d\d)(?:[T ]+(\d\d:.+))?$/i.exec(text.trim()) ?? [];
  const start = new Date(`${day}T${time.replaceAll(" ", "").toUpperCase()}`);
  // `Date` would turn the 31st of February into a day in March.
  if (Number.isNaN(start.getTime()) || !new Date(`${day}Z`).toISOString().startsWith(`${day}`))
    throw new UsageError(`--starts takes a time such as "2027-01-31 18:00", not "${text}".`);
  return start.toISOString();
}

function termsIn(given: Arguments): NewTournament {
  const name = given.rest.join(" ");
  if (!name) throw new UsageError("Give the tournament's name.");
  const [typed = "round-robin", starts] = [given.text("format"), given.text("starts")];
  const [, format] =
    Object.entries(FORMATS).find(([word]) => word === typed.toLowerCase().replace(/[\s_-]/g, "")) ??
    [];
  if (!format)
    throw new UsageError(`--format takes round-robin, knockout, groups, not "${typed}".`);
  if (format !== "groups" && (given.has("group-size") || given.has("advance")))
    throw new UsageError("--group-size and --advance go with --format groups.");
  const pace = PACES[given.choice("pace", PACE_NAMES) ?? "daily"];
  const { min, max } = RANGES.handsToWin;
  return {
    name,
    format,
    visibility: given.has("public") ? "public" : "private",
    startsAt: starts === undefined ? null : startTime(starts),
    groupSize: given.integer("group-size", 3, 8) ?? null,
    advance: given.integer("advance", 1, 7) ?? null,
    game: {
      rules: { handsToWin: given.integer("hands", min, max) ?? pace.rules.handsToWin },
      turnTimeoutSeconds: pace.turnTimeoutSeconds,
      rated: given.has("rated"),
    },
  };
}

async function create(given: Arguments): Promise<void> {
  const terms = termsIn(given);
  const created = await (await playerAt(given)).createTournament(terms);
  show(given, created, "Players enter at ", styled("bold", linkTo(created)));
}

async function list(given: Arguments): Promise<void> {
  if (given.rest.length > 0)
    throw new UsageError(`The argument "${given.rest[0]}" is one too many.`);
  const connected = await connection(given);
  const isPublic = given.has("public");
  const found = isPublic
    ? connected.client.openTournaments()
    : requireLogin(connected).myTournaments();
  const summaries: TournamentSummary[] = [];
  for await (const summary of found) summaries.push(summary);
  if (given.has("json")) printJson(summaries);
  else if (summaries.length === 0)
    print(
      isPublic
        ? "No public tournament can be entered."
        : "You are in no tournament, and organize none.",
    );
  else for (const row of columns(summaries.map(summaryRow))) print(...row);
}

function referenceIn({ rest: [text, extra] }: Arguments): GameReference {
  if (text === undefined) throw new UsageError("Give the tournament's id or link.");
  if (extra !== undefined) throw new UsageError(`The argument "${extra}" is one too many.`);
  return requireTournament(text);
}

const ACTIONS: Readonly<Record<string, (given: Arguments) => Promise<void>>> = {
  create,
  list,
  async standings(given) {
    const { id, server, inviteCode } = referenceIn(given);
    const found = await (await connection(given, server)).client.getTournament(id, { inviteCode });
    show(
      given,
      found,
      ...(found.inviteCode ? ["Players enter at ", styled("bold", linkTo(found))] : []),
    );
  },
  async enter(given) {
    const { id, server, inviteCode } = referenceIn(given);
    // First, so that a link that leads nowhere makes no account.
    await (await connection(given, server)).client.getTournament(id, { inviteCode });
    const client = await playerAt(given, server);
    const entered = await client.joinTournament(id, { inviteCode: inviteCode ?? null });
    show(
      given,
      entered,
      'You are in. Your games will begin by themselves, and "matchem games" lists them.',
    );
  },
  async leave(given) {
    const { id, server } = referenceIn(given);
    await requireLogin(await connection(given, server)).leaveTournament(id);
    if (given.has("json")) printJson({ id, entered: false });
    else print("You are out of the tournament.");
  },
  async start(given) {
    const { id, server } = referenceIn(given);
    show(given, await requireLogin(await connection(given, server)).startTournament(id));
  },
  async cancel(given) {
    const { id, server } = referenceIn(given);
    show(given, await requireLogin(await connection(given, server)).cancelTournament(id));
  },
};

export async function tournament(given: Arguments): Promise<number> {
  const typed = given.operand.toLowerCase() || "list";
  const name = typed === "join" ? "enter" : typed;
  const action = Object.hasOwn(ACTIONS, name) && ACTIONS[name];
  if (!action)
    throw new UsageError(
      `ACTION is one of ${Object.keys(ACTIONS).join(", ")}, not "${given.operand}".`,
    );
  const misplaced = name !== "create" && OF_A_NEW_ONE.find((option) => given.has(option));
  if (misplaced) throw new UsageError(`--${misplaced} is for "matchem tournament create".`);
  await action(given);
  return 0;
}
