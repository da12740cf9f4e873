import * as m from "#messages/seatChoices";
import type { RequestOptions } from "../../sdk/index.ts";
import { useNames } from "../game/feed/use-names.ts";
import { isHidden } from "../game/waiting/no-access.tsx";
import { useQuery } from "../live/use-query.ts";
import { loadBlocked } from "../moderation/blocks.ts";
import { api, session } from "../session/session.ts";
import { failedWith } from "../widgets/failure.ts";
import type { Options } from "../widgets/form.tsx";
import { type Invitee, inviteeLabel } from "./invitee-labels.ts";

/** The prefix of an option's value that invites a player. Their id follows it. */
export const INVITE = "invite:";

export const BOT_OPTIONS: Options = [
  ["easy", m.easyBot()],
  ["normal", m.normalBot()],
  ["hard", m.hardBot()],
];

const MOST_LOOKED_UP = 10;

function option(invitee: Invitee, all: readonly Invitee[] = []): Options[number] {
  return [INVITE + invitee.player.id, inviteeLabel(invitee, all)];
}

/**
 * Those whom the player has played, with the score between them, and then those at their open
 * tables, but nobody who is deleted, banned or blocked.
 */
async function peopleToInvite(options: RequestOptions): Promise<Options> {
  const [{ items: opponents }, blocked, ...lists] = await Promise.all([
    api().listOpponents({ limit: 100 }, options),
    loadBlocked(options).catch((error: unknown) => {
      if (failedWith(error, "insufficient_scope")) return [];
      throw error;
    }),
    api().listMyGames({ filter: "active" }, options),
    api().listMyGames({ filter: "organized" }, options),
  ]);
  const known: Invitee[] = opponents
    .toSorted((a, b) => b.lastPlayedAt.localeCompare(a.lastPlayedAt))
    .map(({ player, ...score }) => ({ player, score }));
  const seats = lists.flatMap(({ items }) => items).flatMap(({ seats }) => seats);
  const ids = new Set(seats.flatMap(({ player }) => player?.id ?? []));
  for (const player of [session.value?.player, ...opponents.map(({ player }) => player)])
    ids.delete(player?.id ?? "");
  // One at a time, since a new AWS account runs only ten requests at once.
  for (const id of [...ids].slice(0, MOST_LOOKED_UP)) {
    const player = await api()
      .getPlayer(id, options)
      .catch((error: unknown) => {
        if (isHidden(error)) return null;
        throw error;
      });
    if (player?.invitable) known.push({ player });
  }
  const offered = known.filter(({ player }) => blocked.every(({ id }) => id !== player.id));
  return offered.map((one) => option(one, offered));
}

/** The people to invite. Those among the `chosen` values are offered at once, however the list fares. */
export function usePeople(chosen: readonly string[] = []): Options {
  const known = useQuery(["people"], peopleToInvite).data ?? [];
  const unlisted = [...new Set(chosen)]
    .filter((value) => value.startsWith(INVITE) && known.every(([listed]) => listed !== value))
    .map((value) => value.slice(INVITE.length));
  const names = useNames(unlisted);
  return [
    ...known,
    ...unlisted.map((id): Options[number] => {
      const name = names.get(id);
      return name ? option({ player: { id, name } }) : [INVITE + id, m.inviteChosenPlayer()];
    }),
  ];
}
