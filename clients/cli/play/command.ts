import { randomBytes } from "node:crypto";
import { BOT_LEVELS, commitmentOf, RANGES, verify } from "../../../engine/index.ts";
import {
  type Game,
  isOver,
  type MatchemClient,
  MatchemError,
  type NewGame,
} from "../../sdk/index.ts";
import { lengthOf } from "../../viewer/counting.ts";
import { isLive, LIVE_WAIT_SECONDS, PACE_NAMES, PACES } from "../../viewer/paces.ts";
import { type GameReference, gameLink, requireGame } from "../account/address.ts";
import { clientFor, connection, namedServer, requireLogin, signUp } from "../account/connection.ts";
import { type Arguments, CommandError, UsageError } from "../arguments.ts";
import { interruption } from "../terminal/interruption.ts";
import { Keyboard } from "../terminal/keyboard.ts";
import { print } from "../terminal/output.ts";
import { styled } from "../terminal/text.ts";
import { PlaySession } from "./session.ts";

const OF_A_NEW_GAME = ["bots", "friends", "public", "hands", "quick", "pace", "rated"];

export async function play(given: Arguments): Promise<number> {
  const reference = referenceOf(given);
  const settings = newGameFrom(given);
  const signal = interruption();
  const online = ["online", "friends", "public", "quick"].some((option) => given.has(option));
  if (!reference && !online && !namedServer(given)) return playAlone(given, settings, signal);

  const connected = await connection(given, reference?.server);
  const { server } = connected;
  const name = given.text("name");
  const watchCode = reference?.watchCode;
  const client = watchCode
    ? connected.client
    : !connected.signedIn && name
      ? clientFor(server, await signUp(server, name))
      : requireLogin(connected);
  const game = reference
    ? await sitDown(client, reference)
    : await begin(client, settings, given.has("quick"));
  if (game.status === "waiting" && game.quick && game.you) {
    print(`Waiting for someone to play, for up to ${lengthOf(game.waitSeconds)}.`);
  } else if (game.status === "waiting" && !watchCode) {
    print(
      "Waiting for players. Send them ",
      styled("bold", gameLink(server, game.id, game.inviteCode)),
    );
  }
  await sit(client, game, signal, {
    watchCode,
    onLeave: (left) => takeLeave(client, server, left),
  });
  return 0;
}

async function takeLeave(client: MatchemClient, server: string, game: Game): Promise<void> {
  if (await stopsWaiting(client, game)) {
    print();
    print("You have stopped waiting.");
  } else if (game.you && !isOver(game)) {
    print();
    print("The game goes on. Come back with: matchem play ", gameLink(server, game.id, null));
  }
}

function begin(client: MatchemClient, settings: NewGame, quick: boolean): Promise<Game> {
  const { players, turnTimeoutSeconds, rated, rules, entropy } = settings;
  return quick
    ? client.quickGame({ players, turnTimeoutSeconds, rated, rules, entropy })
    : client.createGame(settings);
}

/** Gives up a seat at which a stranger would start a fast game with nobody there. */
async function stopsWaiting(client: MatchemClient, game: Game): Promise<boolean> {
  if (!game.quick || !game.you || game.status !== "waiting" || !isLive(game.turnTimeoutSeconds))
    return false;
  try {
    await client.leaveGame(game.id, { retries: 0 });
    return true;
  } catch (error) {
    // The game has begun, or the server can't be reached.
    if (error instanceof MatchemError) return false;
    throw error;
  }
}

async function playAlone(
  given: Arguments,
  settings: NewGame,
  signal: AbortSignal,
): Promise<number> {
  const { withOwnServer } = await import("../operator/own-server.ts");
  return withOwnServer(async (url) => {
    const { token } = await clientFor(url).createPlayer({ name: given.text("name") ?? "You" });
    const client = clientFor(url, token);
    await sit(client, await client.createGame({ ...settings, turnTimeoutSeconds: null }), signal);
    return 0;
  });
}

function referenceOf(given: Arguments): GameReference | null {
  if (!given.operand) return null;
  const reference = requireGame(given.operand);
  const option = OF_A_NEW_GAME.find((name) => given.has(name));
  if (option) throw new UsageError(`--${option} is for a new game.`);
  return reference;
}

/** Entropy from the client, so that the server can't have chosen the shuffles. */
function entropy(): string {
  return randomBytes(12).toString("base64url");
}

function newGameFrom(given: Arguments): NewGame {
  const others = RANGES.players.max - 1;
  if (given.has("quick") && given.has("bots"))
    throw new UsageError("--quick seats you with people, so it takes no --bots.");
  const strangers = given.has("public") || given.has("quick");
  const friends = given.integer("friends", 1, others) ?? (strangers ? 1 : 0);
  const bots = given.choices("bots", BOT_LEVELS) ?? (friends > 0 ? [] : ["normal" as const]);
  if (friends + bots.length > others)
    throw new UsageError(`A table has room for you and ${others} more.`);
  if (given.has("rated") && bots.length > 0)
    throw new UsageError(
      "A rated game has no bots. Play people, with --quick, --friends or --public.",
    );
  const pace = PACES[given.choice("pace", PACE_NAMES) ?? "slow"];
  const { min, max } = RANGES.handsToWin;
  return {
    players: 1 + friends + bots.length,
    bots,
    visibility: given.has("public") ? "public" : "private",
    rules: { handsToWin: given.integer("hands", min, max) ?? pace.rules.handsToWin },
    turnTimeoutSeconds: pace.turnTimeoutSeconds,
    rated: given.has("rated") || null,
    waitSeconds: isLive(pace.turnTimeoutSeconds) ? LIVE_WAIT_SECONDS : null,
    entropy: entropy(),
  };
}

async function sitDown(
  client: MatchemClient,
  { id, inviteCode, watchCode }: GameReference,
): Promise<Game> {
  const game = await client.getGame(id, { inviteCode, watchCode });
  if (game.you || watchCode || game.status !== "waiting") return game;
  if (game.organizer && game.organizer.id === (await client.getMe()).id) return game;
  return client.joinGame(id, { inviteCode, entropy: entropy() });
}

interface Sitting {
  readonly watchCode?: string | undefined;
  /** Called with the game as it was last seen, after an interruption or a failure too. */
  readonly onLeave?: (game: Game) => Promise<void>;
}

async function sit(
  client: MatchemClient,
  game: Game,
  signal: AbortSignal,
  { watchCode, onLeave }: Sitting = {},
): Promise<void> {
  const keyboard = new Keyboard();
  const session = new PlaySession(client, game, keyboard, signal, watchCode);
  try {
    signal.throwIfAborted();
    print(
      styled("bold", "MATCH'EM"),
      styled("dim", '  Type "help" for the rules and what to type.'),
    );
    if (game.name) print(styled("bold", game.name));
    await session.play();
  } finally {
    keyboard.close();
    await onLeave?.(session.game);
  }
  if (session.game.status !== "finished") return;
  const record = await client.getRecord(game.id, { watchCode });
  const result = verify(record);
  if (!result.ok) throw new CommandError(`The game's record doesn't verify. ${result.detail}`);
  if (commitmentOf(record.seed) !== game.fairness.commitment) {
    throw new CommandError("The game's seed is not the one that the server committed to.");
  }
  print();
  print(styled("dim", "Every shuffle has been checked against the game's seed."));
}
