import { signUp } from "../../../../api/features/players/sign-up.ts";
import { Client } from "../../client.ts";
import type { Club } from "../../club.ts";
import { auditor } from "../../hosting/operator.ts";

/** A game of these rules takes a few moves. */
export const SHORT_RULES = { handsToWin: 1, handSize: 1, handTurnLimit: 10 };

/** A request's key is kept for an hour. After a longer outage, this keeps a repeat from adding a second webhook. */
export const SECRET = `whsec_${"A".repeat(32)}`;

/** One more device, which is signed in if it is given a token. */
export function newDevice({ world, hosting }: Club, token?: string): Client {
  const device = new Client(world, hosting);
  device.token = token;
  return device;
}

/** Past the faults, since a sign-up whose answer is lost leaves a second account with the name. */
async function newPlayer(club: Club, name: string): Promise<Client> {
  const request = { services: auditor(club.world), address: "192.0.2.2" };
  const { account, secret } = await signUp(request, { name });
  const player = newDevice(club, secret);
  player.id = account.id;
  player.names.push(name);
  return player;
}

export async function newStranger(club: Club, name: string): Promise<Client> {
  const stranger = await newPlayer(club, name);
  club.strangers.push(stranger);
  return stranger;
}

/** They may be renamed, banned or deleted like the club's players, and the same is checked of them. */
export async function newGuests(club: Club, family: string, count: number): Promise<Client[]> {
  const names = ["Fay", "Gus", "Hal", "Ivy", "Jo"].slice(0, count);
  const guests = await Promise.all(names.map((name) => newPlayer(club, `${name} ${family}`)));
  club.guests.push(...guests);
  return guests;
}

/** Starts all of these within a moment of each other. */
export function together<Result>(club: Club, acts: (() => Promise<Result>)[]): Promise<Result[]> {
  const { rng, clock } = club.world.injector;
  const spread = rng.pick([5, 60, 300]);
  return Promise.all(acts.map((act) => clock.sleep(rng.below(spread)).then(act)));
}

/** A game with no clock against a bot, as it waits for the player. */
export async function gameThatWaits(player: Client) {
  const table = { players: 2, bots: ["easy"], turnTimeoutSeconds: null };
  const { body } = await player.ask("POST", "/v1/games", table, true);
  return body;
}

/** Looks ever more seldom, so that a wait of days costs few steps. Undefined if it gives up. */
export async function waitFor<Found>(club: Club, longest: number, look: () => Found) {
  const { injector, uptime } = club.world;
  for (let pause = 200; !look() && pause < longest; pause *= 2) {
    await injector.clock.sleep(pause);
    await uptime.restored();
  }
  return look();
}
