import { setTimeout as sleep } from "node:timers/promises";
import { BOTS, verify } from "../../../engine/index.ts";
import { type Game, MatchemClient, MatchemError, type NewGame } from "../../sdk/index.ts";
import { CommandError } from "../arguments.ts";
import { checkAddress, checkLink } from "./proxy-checks.ts";
import { withNotices } from "./stream-notices.ts";

export interface SmokeTestOptions {
  readonly server: string;
  readonly signupKey: string | undefined;
  readonly waitSeconds: number;
  readonly signal: AbortSignal;
}

const LOOK_EVERY_MS = 500;
const SOCKET_WAIT_SECONDS = 20;
const SHORTEST_TURN_SECONDS = 5;

/** Two players who try a deployment out, through its public API alone. */
export class SmokeTest {
  readonly #options: SmokeTestOptions;
  readonly #anyone: MatchemClient;
  readonly #players: MatchemClient[] = [];
  #played = "";
  #leftToTimeOut = "";

  constructor(options: SmokeTestOptions) {
    this.#options = options;
    this.#anyone = new MatchemClient({ baseUrl: options.server, retries: 3 });
  }

  async reach(): Promise<void> {
    const { status } = await this.#anyone.getHealth({ signal: this.#options.signal });
    if (status !== "ok") throw new CommandError("What answers is not a MATCH'EM server.");
  }

  async loadPages(): Promise<void> {
    const pages = { "/": "<html", "/docs": "<html", "/openapi.yaml": "openapi:" };
    for (const [path, mark] of Object.entries(pages)) {
      const signal = AbortSignal.any([this.#options.signal, AbortSignal.timeout(20_000)]);
      const response = await fetch(this.#options.server + path, { signal });
      if (!(await response.text()).includes(mark) || !response.ok) {
        throw new CommandError(`${path} answered ${response.status}, and not with its page.`);
      }
    }
  }

  async askReady(): Promise<void> {
    await this.#anyone.getReady({ signal: this.#options.signal });
  }

  checkAddress(): Promise<void> {
    const { server, signal } = this.#options;
    return checkAddress(server, AbortSignal.any([signal, AbortSignal.timeout(20_000)]));
  }

  async followLink(): Promise<void> {
    const { server, signal } = this.#options;
    await checkLink(server, await this.#at(0).createGame(), signal);
  }

  async signUp(): Promise<void> {
    const { signupKey } = this.#options;
    for (const name of ["Smoke test 1", "Smoke test 2"]) {
      const { token } = await this.#anyone.createPlayer({ name, signupKey });
      this.#players.push(this.#anyone.withToken(token));
    }
  }

  async play(): Promise<void> {
    // This game is started first, so that its turn times out while the other is played.
    const leftToTimeOut = {
      turnTimeoutSeconds: SHORTEST_TURN_SECONDS,
      onTimeout: "resign",
    } as const;
    this.#leftToTimeOut = (await this.#start(leftToTimeOut)).id;
    let game = await this.#start({ rules: { handsToWin: 1, handTurnLimit: 10 } });
    const { id } = game;
    while (game.turn) {
      const mover = this.#at(game.turn.seat);
      const move = BOTS.normal(await mover.getGame(id, {}, this.#options));
      ({ game } = await mover.makeMove(id, move, this.#options));
    }
    const result = verify(await this.#at(0).getRecord(id));
    if (!result.ok) throw new CommandError(`The game's record doesn't verify. ${result.detail}`);
    this.#played = id;
  }

  awaitList(): Promise<void> {
    return this.#until("The finished game didn't reach its player's list", async () => {
      const { items } = await this.#at(0).listMyGames({ filter: "finished" });
      return items.some(({ id }) => id === this.#played);
    });
  }

  async tryStream(): Promise<void> {
    const player = this.#at(0);
    // The stream hides why it failed to connect, so a refused ticket is reported from here.
    await player.createStreamTicket();
    await withNotices(player, async (notices) => {
      const opened = async (): Promise<boolean> => notices.some(({ type }) => type === "live");
      await this.#until(
        "No socket opened",
        opened,
        Math.min(SOCKET_WAIT_SECONDS, this.#options.waitSeconds),
      );
      const { id, url } = await player.createGame();
      const links = (): string[] =>
        notices.flatMap((notice) =>
          notice.type === "game" && notice.game.id === id ? notice.game.url : [],
        );
      await this.#until(
        "A new game didn't reach its player's stream",
        async () => links().length > 0,
      );
      const stray = links().find((link) => link !== url);
      if (stray) throw new CommandError(`The stream's links lead to ${stray}, and not to ${url}.`);
    });
  }

  awaitTimeout(): Promise<void> {
    return this.#until(`A turn of ${SHORTEST_TURN_SECONDS} s didn't time out`, async () => {
      const { events } = await this.#at(0).listEvents(this.#leftToTimeOut);
      return events.some(({ type }) => type === "turnTimedOut");
    });
  }

  get hasPlayers(): boolean {
    return this.#players.length > 0;
  }

  async leave(): Promise<void> {
    const results = await Promise.allSettled(this.#players.map(deletePlayer));
    for (const result of results) if (result.status === "rejected") throw result.reason;
  }

  #at(seat: number): MatchemClient {
    const player = this.#players[seat];
    if (!player) throw new CommandError(`The game has a seat ${seat}, which nobody took.`);
    return player;
  }

  async #start(settings: NewGame): Promise<Game> {
    const { id, inviteCode } = await this.#at(0).createGame(settings);
    return this.#at(1).joinGame(id, { inviteCode });
  }

  async #until(
    failure: string,
    holds: () => Promise<boolean>,
    waitSeconds = this.#options.waitSeconds,
  ): Promise<void> {
    const { signal } = this.#options;
    const end = performance.now() + waitSeconds * 1000;
    while (!(await holds())) {
      if (performance.now() > end) throw new CommandError(`${failure} in ${waitSeconds} s.`);
      await sleep(LOOK_EVERY_MS, null, { signal });
    }
  }
}

async function deletePlayer(player: MatchemClient): Promise<void> {
  await player.deleteMe();
  try {
    await player.getMe();
  } catch (error) {
    if (error instanceof MatchemError && error.code === "unauthorized") return;
    throw error;
  }
  throw new CommandError("A deleted player's token still works.");
}
