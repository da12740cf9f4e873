import { randomBytes } from "node:crypto";
import QuickLRU from "quick-lru";
import type { BodyOf, Game, GameEvent, MatchemClient, NewGame } from "../../sdk/index.ts";
import { isOver, MatchemError, parseMove } from "../../sdk/index.ts";
import { requireGame } from "../account/address.ts";
import { CommandError } from "../arguments.ts";
import { listInWords, sceneInWords } from "./wording.ts";

const EVENTS_TOLD = 20;
const TALK_TOLD = 5;
const GAMES_LISTED = 50;

/** What the agent was last shown of a game. */
interface Shown {
  readonly version: number;
  readonly myTurn: boolean;
  /** The player sits in it, and it isn't over. */
  readonly open: boolean;
  readonly lastLine: string;
}

function isMyTurn({ you }: Game): boolean {
  return Boolean(you?.legalMoves.length);
}

/** From the client, so that the server can't have chosen the shuffles. */
function entropy(): string {
  return randomBytes(12).toString("base64url");
}

/** What an agent can do as one player, each answered in words. A game is named by its id or its link. */
export class AgentSession {
  readonly #client: MatchemClient;
  readonly #server: string;
  readonly #shown = new QuickLRU<string, Shown>({ maxSize: 1000 });

  constructor(client: MatchemClient, server: string) {
    this.#client = client;
    this.#server = server;
  }

  async myGames(): Promise<string> {
    const list = async (title: string, filter: "active" | "invited"): Promise<string> => {
      const { items, nextCursor } = await this.#client.listMyGames({ filter, limit: GAMES_LISTED });
      return listInWords(title, items, nextCursor !== null);
    };
    return (
      await Promise.all([list("You sit in", "active"), list("You are invited to", "invited")])
    ).join("\n");
  }

  async look(named: string): Promise<string> {
    const { id, inviteCode } = requireGame(named);
    return this.#show(await this.#client.getGame(id, { inviteCode }));
  }

  async start(settings: NewGame): Promise<string> {
    return this.#show(await this.#client.createGame({ ...settings, entropy: entropy() }));
  }

  async join(named: string | undefined): Promise<string> {
    if (!named) return this.#show(await this.#client.quickGame({ entropy: entropy() }));
    const { id, inviteCode } = requireGame(named);
    const game = await this.#client.getGame(id, { inviteCode });
    return this.#show(
      game.you ? game : await this.#client.joinGame(id, { inviteCode, entropy: entropy() }),
    );
  }

  async move(named: string, typed: string): Promise<string> {
    const { id } = requireGame(named);
    const move = parseMove(typed);
    if (!move)
      return this.#refuse(id, 'That is no move. Give cards, such as "4 6" or "wild", or "draw".');
    // A move that was chosen for one turn must not be made in a later one, as after a timeout.
    const shown = this.#shown.get(id);
    const body: BodyOf<"makeMove"> = {
      ...move,
      expectedVersion: shown?.myTurn ? shown.version : undefined,
    };
    const answer = await this.#client.makeMove(id, body).catch((error: unknown) => {
      if (!(error instanceof MatchemError) || ![409, 422].includes(error.status ?? 0)) throw error;
      const movedOn = error.code === "version_conflict";
      return this.#refuse(id, movedOn ? "The game has moved on, so choose again." : error.message);
    });
    return this.#show(answer.game, answer.events);
  }

  /** Until that game, or else any of the player's, needs them or ends. */
  async wait(named: string | undefined, seconds: number, cancelled: AbortSignal): Promise<string> {
    const id = named && requireGame(named).id;
    const timeUp = AbortSignal.timeout(seconds * 1000);
    const signal = AbortSignal.any([timeUp, cancelled]);
    const game = await (id ? this.#turnIn(id, signal) : this.#turnInAny(signal)).catch(
      (error: unknown) => {
        if (!timeUp.aborted) throw error;
      },
    );
    if (game) return this.#show(game);
    // Following outlasts a server that is down, so only a fresh answer can say how things stand.
    return `The wait has run out, and you may wait again.\n${await (id ? this.look(id) : this.myGames())}`;
  }

  async #turnIn(id: string, signal: AbortSignal): Promise<Game | undefined> {
    for await (const { game } of this.#client.followGame(id, { signal })) {
      if (isMyTurn(game) || isOver(game) || !game.you || game.seats[game.you.seat]?.resigned)
        return game;
    }
    return undefined;
  }

  async #turnInAny(signal: AbortSignal): Promise<Game | undefined> {
    // Otherwise a game that has ended since it was shown would be taken for an old one.
    const after = Object.fromEntries(
      [...this.#shown].flatMap(([id, { open, version }]) => (open ? [[id, version]] : [])),
    );
    try {
      for await (const update of this.#client.followMyGames({ after, signal })) {
        if (update.type === "gone") this.#shown.delete(update.gameId);
        if (update.type === "game" && (isMyTurn(update.game) || isOver(update.game)))
          return update.game;
      }
      return undefined;
    } catch (error) {
      if (!(error instanceof MatchemError) || error.code !== "version_conflict") throw error;
      // An older backup was restored, so what was shown no longer holds.
      this.#shown.clear();
      return this.#turnInAny(signal);
    }
  }

  async #refuse(id: string, reason: string): Promise<never> {
    throw new CommandError(`No move was made. ${reason}\n${await this.look(id)}`);
  }

  /** The game, with what has happened and been said since it was last shown. */
  async #show(game: Game, own: readonly GameEvent[] = []): Promise<string> {
    const { id, version } = game;
    const shown = this.#shown.get(id);
    const after = Math.max(shown?.version ?? 0, version - EVENTS_TOLD);
    const limit = (own[0] ? own[0].seq - 1 : version) - after;
    const hearsTalk = game.talk && game.you && game.seats.filter(({ player }) => player).length > 1;
    // A move has been made by now, and must not seem to fail for want of these.
    const [feed, lines] = await Promise.all([
      limit > 0 ? this.#client.listEvents(id, { after, limit }).catch(() => null) : null,
      hearsTalk ? this.#client.listMessages(id, { limit: TALK_TOLD + 1 }).catch(() => null) : null,
    ]);
    const heard = shown?.lastLine ?? "";
    const unheard = (lines?.items ?? []).filter((line) => line.id > heard);
    this.#shown.set(id, {
      version,
      myTurn: isMyTurn(game),
      open: game.you !== null && !isOver(game),
      lastLine: unheard[0]?.id ?? heard,
    });
    const scene = {
      game,
      events: [...(feed?.events ?? []), ...own],
      talk: unheard.slice(0, TALK_TOLD).toReversed(),
      abridged: after > (shown?.version ?? 0) || unheard.length > TALK_TOLD,
    };
    return sceneInWords(scene, this.#server);
  }
}
