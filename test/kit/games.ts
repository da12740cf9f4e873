import type { Client } from "./client.ts";

const NAMES = ["Ada", "Ben", "Cy", "Di"];

export async function signUpPlayers(api: Client, count = 2) {
  const players: Client[] = [];
  for (let index = 0; index < count; index++) players.push(await api.signUp(NAMES[index % 4]));
  return players;
}

/** The most cards, then the highest, and a draw only when nothing else is legal. */
export function greedyMove({ you }) {
  const worth = ({ cards = [] }) => cards.length * 100 + (Number(cards.at(-1)) || 0);
  return you.legalMoves.reduce((best, move) => (worth(move) > worth(best) ? move : best));
}

/** A game, with its players by seat. */
export class TestGame {
  readonly id: string;
  readonly path: string;
  readonly players: Client[];

  constructor(id: string, players: Client[]) {
    this.id = id;
    this.path = `/v1/games/${id}`;
    this.players = players;
  }

  view = (seat = 0) => this.players[seat].read(this.path);
  events = async (seat = 0) =>
    (await this.players[seat].read(`${this.path}/events?limit=1000`)).events;

  /** Who is to move, who is next, and the game as the mover sees it. */
  async turn() {
    const { seat } = (await this.view()).turn;
    const next = this.players[(seat + 1) % this.players.length];
    return { seat, mover: this.players[seat], next, game: await this.view(seat) };
  }

  async move(choose = greedyMove) {
    const { mover, game } = await this.turn();
    return mover.ok("POST", `${this.path}/moves`, choose(game));
  }

  /** Plays until the game ends, or `enough` holds for the mover's view, and returns that view. */
  async play(enough = (_game) => false, choose = greedyMove) {
    let game = await this.view();
    while (game.turn) {
      const { seat } = game.turn;
      if (game.you.seat !== seat) game = await this.view(seat);
      if (enough(game)) break;
      ({ game } = await this.players[seat].ok("POST", `${this.path}/moves`, choose(game)));
    }
    return game;
  }
}

/** The first player creates a game, and the others join it. */
export async function seat(players: Client[], settings = {}) {
  const [creator, ...others] = players;
  const size = players.length + (settings.bots?.length ?? 0);
  const { id, inviteCode } = await creator.ok("POST", "/v1/games", { players: size, ...settings });
  for (const player of others) await player.ok("POST", `/v1/games/${id}/join`, { inviteCode });
  return new TestGame(id, players);
}

/** A started game of new players. */
export async function startGame(api: Client, settings = {}, humans = 2) {
  return seat(await signUpPlayers(api, humans), settings);
}

export const ONE_HAND = { rules: { handsToWin: 1 } };

/** A rated game that all but its first player resign, once everyone has moved. */
export async function winRated(winner: Client, ...losers: Client[]) {
  const game = await seat([winner, ...losers], { rated: true });
  await game.play(({ turn }) => turn.number > game.players.length);
  for (const loser of losers) await loser.ok("POST", `${game.path}/resign`);
  return game;
}
