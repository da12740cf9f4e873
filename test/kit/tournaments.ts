import type { Client } from "./client.ts";
import { TestGame } from "./games.ts";

/** A tournament, with its entrants in order of entry. */
export class TestTournament {
  readonly id: string;
  readonly path: string;
  readonly inviteCode: string | null;
  readonly organizer: Client;
  readonly players: Client[] = [];

  constructor({ id, inviteCode }, organizer: Client) {
    this.id = id;
    this.path = `/v1/tournaments/${id}`;
    this.inviteCode = inviteCode;
    this.organizer = organizer;
  }

  view = (reader = this.organizer) => reader.read(this.path);
  start = () => this.organizer.ok("POST", `${this.path}/start`);
  join = (player: Client) => player.post(`${this.path}/join`, { inviteCode: this.inviteCode });
  player = (id: string) => this.players.find((player) => player.id === id);

  async enter(...players: Client[]) {
    for (const player of players) {
      await player.ok("POST", `${this.path}/join`, { inviteCode: this.inviteCode });
      this.players.push(player);
    }
  }

  gameOf = ({ gameId, players }) => new TestGame(gameId, players.map(this.player));

  /** The pairings whose games are being played. */
  async open(reader = this.organizer) {
    const { pairings } = await this.view(reader);
    return pairings.filter(({ gameId, winner, walkover }) => gameId && !winner && !walkover);
  }

  /** The later entrant resigns each game, until none is open. `settle` lets the results count. */
  async playOut(settle: () => Promise<unknown>, reader = this.organizer) {
    for (let open = await this.open(reader); open.length > 0; open = await this.open(reader)) {
      for (const { gameId, players } of open) {
        const loser = this.players.findLast(({ id }) => players.includes(id));
        await loser.ok("POST", `/v1/games/${gameId}/resign`);
      }
      await settle();
    }
    return this.view(reader);
  }
}

export const DAILY = { rules: { handsToWin: 1 }, turnTimeoutSeconds: 86_400 };

/** A waiting tournament of a new organizer, which this many new players have entered. */
export async function organize(api: Client, entrants: number, settings = {}) {
  const organizer = await api.signUp("Olive");
  const body = { name: "Spring cup", format: "knockout", game: DAILY, ...settings };
  const cup = new TestTournament(await organizer.ok("POST", "/v1/tournaments", body), organizer);
  for (let number = 1; number <= entrants; number++)
    await cup.enter(await api.signUp(`P${number}`));
  return cup;
}
