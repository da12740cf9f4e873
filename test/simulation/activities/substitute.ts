import type { Client } from "../client.ts";
import type { Club } from "../club.ts";
import { post } from "./play.ts";

/** A seat goes to a bot, is forfeited, or is offered to a player, who answers while the offer may be withdrawn. */
export async function handOver(club: Club, game, players: readonly Client[]): Promise<void> {
  const { rng, clock } = club.world.injector;
  const { id, seats } = game;
  const sitter = (seat: number) => players.find((player) => player.id === seats[seat].player?.id);
  const seat = rng.below(seats.length);
  const organizer = game.organizer && club.organizer;
  const arranger = organizer && rng.happens(0.3) ? organizer : sitter(seat);
  if (!arranger) return;
  const change = (body: object) => arranger.ask("PUT", `/v1/games/${id}/seats/${seat}`, body, true);
  if (arranger === organizer && rng.happens(0.5))
    return void (await post(club, organizer, id, "forfeit", { seat }));
  if (rng.happens(0.15)) return void (await change({ bot: rng.pick(["easy", "normal"]) }));

  const substitute = club.players.at(-1);
  if ((await change({ invite: substitute.id })).status !== 200) return;
  const soon = (act: () => Promise<unknown>) => clock.sleep(rng.below(300)).then(act);
  await Promise.all([
    soon(() => post(club, substitute, id, rng.happens(0.85) ? "join" : "leave")),
    rng.happens(0.2) && soon(() => change({})),
  ]);
}
