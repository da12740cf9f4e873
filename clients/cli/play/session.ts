import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { BOTS } from "../../../engine/index.ts";
import {
  type Game,
  type GameUpdate,
  isOver,
  type MatchemClient,
  MatchemError,
  type Move,
} from "../../sdk/index.ts";
import { describeAutoplay, withWish } from "../../text/autoplay.ts";
import { board, holding } from "../../text/board.ts";
import { HELP, parseInput } from "../../text/input.ts";
import { formatCards, nameAt } from "../../text/names.ts";
import { narrate } from "../../text/narration.ts";
import { CommandError } from "../arguments.ts";
import type { Keyboard } from "../terminal/keyboard.ts";
import { print, printNotice } from "../terminal/output.ts";
import { styled, timeLeft } from "../terminal/text.ts";
import { joinTalk, type TableTalk, talkLine } from "./talk.ts";
import { fetchTimeoutWarning } from "./timeouts.ts";
import { waitingRoom } from "./waiting-room.ts";

/** Others' moves appear one at a time, so that they can be followed. */
const PACE_MS = 450;
const MOST_PACED = 20;
const EVENTS_RECALLED = 12;
const SEAT_LOST = styled("yellow", "You no longer have a seat at this table.");

/** One player at one game, from sitting down until it ends or they leave. */
export class PlaySession {
  readonly #client: MatchemClient;
  readonly #keyboard: Keyboard;
  readonly #signal: AbortSignal;
  readonly #interrupted: Promise<never>;
  readonly #watchCode: string | undefined;
  #game: Game;
  #talk: TableTalk | undefined;

  constructor(
    client: MatchemClient,
    game: Game,
    keyboard: Keyboard,
    signal: AbortSignal,
    watchCode?: string,
  ) {
    this.#watchCode = watchCode;
    this.#client = client;
    this.#game = game;
    this.#keyboard = keyboard;
    this.#signal = signal;
    this.#interrupted = once(signal, "abort").then(() => Promise.reject(signal.reason));
    this.#interrupted.catch(() => {});
  }

  /** The game as it was last seen. */
  get game(): Game {
    return this.#game;
  }

  async play(): Promise<void> {
    const { id, version } = this.#game;
    const after = Math.max(0, version - EVENTS_RECALLED);
    const { events } = await this.#client.listEvents(id, {
      after,
      limit: version - after,
      watchCode: this.#watchCode,
    });
    await this.#show({ game: this.#game, events }, false, true);
    this.#talk = joinTalk(this.#client, this.#game, (message) =>
      this.#keyboard.interject(() => print(...talkLine(message))),
    );
    try {
      while (!isOver(this.#game)) {
        const update = await this.#nextUpdate();
        if (!update) break;
        await this.#show(update, this.#keyboard.live);
      }
    } catch (error) {
      if (!(error instanceof MatchemError) || error.code !== "not_found") throw error;
      if (!this.#game.you)
        throw this.#watchCode ? new CommandError("The link to watch has ended.") : error;
      this.#keyboard.stepAside();
      print(SEAT_LOST);
      this.#game = { ...this.#game, you: null };
    } finally {
      this.#talk.close();
    }
  }

  /** The next update, from this player's input or from the server. Null if the player quits. */
  async #nextUpdate(): Promise<GameUpdate | null> {
    const following = new AbortController();
    const news = this.#news(following.signal);
    news.catch(() => {});
    try {
      // Piped lines are moves, and so are kept for this seat's turn.
      if (!this.#keyboard.live && !this.#myTurn)
        return await Promise.race([news, this.#interrupted]);
      for (;;) {
        const next = await Promise.race([this.#keyboard.peek("> "), news, this.#interrupted]);
        if (next !== null && typeof next === "object") {
          this.#keyboard.stepAside();
          return next;
        }
        this.#keyboard.take();
        if (next === null && !this.#keyboard.live)
          throw new CommandError("The input ended before the game did.");
        const outcome = await this.#handleInput(next ?? "quit");
        if (outcome !== undefined) return outcome;
      }
    } finally {
      following.abort();
    }
  }

  async #news(signal: AbortSignal): Promise<GameUpdate> {
    const { id, version: after, revision } = this.#game;
    let warned = false;
    const onRetry = ({ message }: MatchemError): void => {
      if (!warned) printNotice(styled("yellow", `${message} Still trying…`));
      warned = true;
    };
    const { value: update } = await this.#client
      .followGame(id, { after, revision, signal, onRetry, watchCode: this.#watchCode })
      .next();
    if (update) return update;
    throw new CommandError("The server no longer has this game as it was.");
  }

  get #myTurn(): boolean {
    return Boolean(this.#game.you?.legalMoves.length);
  }

  /** Undefined if the game didn't change. */
  async #handleInput(line: string): Promise<GameUpdate | null | undefined> {
    const typed = parseInput(line);
    const [first, second] = this.#game.you?.legalMoves ?? [];
    switch (typed.type) {
      case "quit":
        return null;
      case "play":
      case "draw":
        return this.#move(typed.type === "play" ? typed : { type: "draw" });
      case "say":
        if (this.#talk) await unlessRefused(this.#talk.say(typed.text));
        break;
      case "autoplay": {
        const settings = withWish(typed.wish, this.#game.you?.autoplay);
        const game = await unlessRefused(this.#client.setAutoplay(this.#game.id, settings));
        if (game) print(describeAutoplay(settings));
        // What autoplay then played comes as news, which a piped line must not run ahead of.
        if (game && game.version > this.#game.version) return this.#news(this.#signal);
        break;
      }
      case "resign":
        return this.#resign();
      case "nothing":
        if (first && !second) return this.#move(first);
        if (second) print("You have a choice, so type your move.");
        break;
      case "table":
        this.#showTable();
        break;
      case "hint": {
        const move = first && BOTS.normal(this.#game);
        if (!move) print("It isn't your turn.");
        else print(move.type === "draw" ? "Draw." : `Try ${formatCards(move.cards)}.`);
        break;
      }
      case "help":
        for (const help of HELP) print(help);
        break;
      default:
        print('Type cards, such as "4 6" or "w", or "draw". "help" says more.');
    }
    return undefined;
  }

  #move(move: Move): Promise<GameUpdate | undefined> {
    const { id, version: expectedVersion } = this.#game;
    const options = { signal: this.#signal, retries: 8 };
    return unlessRefused(this.#client.makeMove(id, { ...move, expectedVersion }, options));
  }

  async #resign(): Promise<GameUpdate | null | undefined> {
    const { id, status } = this.#game;
    const answer = await Promise.race([
      this.#keyboard.ask("Give the game up? (y/n) "),
      this.#interrupted,
    ]);
    if (!/^y(es)?$/i.test(answer ?? "")) return undefined;
    if (status !== "waiting") return unlessRefused(this.#client.resignGame(id));
    await this.#client.leaveGame(id);
    print("You have left your seat.");
    this.#game = { ...this.#game, you: null };
    return null;
  }

  async #show({ game, events }: GameUpdate, paced: boolean, arriving = false): Promise<void> {
    if (events.length === 0 && game.turn?.deadline !== this.#game.turn?.deadline) {
      print(styled("yellow", "This turn's deadline has moved."));
    }
    if (this.#game.you && !game.you) print(SEAT_LOST);
    this.#game = game;
    for (const [index, event] of events.entries()) {
      const line = narrate(event, game);
      if (!line) continue;
      if (paced && index > 0 && events.length <= MOST_PACED) {
        await Promise.race([sleep(PACE_MS), this.#interrupted]);
      }
      print(...line);
    }
    for (const line of await waitingRoom(this.#client, game, events, this.#watchCode)) print(line);
    const timedOut = events.some(
      (event) => event.type === "turnTimedOut" && event.seat === game.you?.seat,
    );
    const warning = (arriving || timedOut) && (await fetchTimeoutWarning(this.#client, game));
    if (warning) print(styled("red", warning));
    if (this.#myTurn || isOver(game) || !paced) this.#showTable();
    if (game.turn && !this.#myTurn) {
      const { seat, deadline } = game.turn;
      const clock = deadline ? ` (${timeLeft(deadline)})` : "";
      print(styled("dim", `Waiting for ${nameAt(game, seat)}…${clock}`));
    }
  }

  #showTable(): void {
    for (const line of [...board(this.#game), ...holding(this.#game, { enterMoves: true })])
      print(...line);
  }
}

/** A refusal says what can be done, and the player is asked again. */
async function unlessRefused<Answer>(request: Promise<Answer>): Promise<Answer | undefined> {
  try {
    return await request;
  } catch (error) {
    if (!(error instanceof MatchemError) || error.transient || error.code === "unauthorized")
      throw error;
    print(styled("red", error.message));
    return undefined;
  }
}
