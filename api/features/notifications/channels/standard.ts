import { iso } from "../../../platform/time.ts";
import type { Transport } from "../channel.ts";
import type { Notification } from "../notices/notification.ts";
import { STATUS_AFTER } from "../notices/tournament-news.ts";
import type { Webhook } from "../webhook.ts";
import { JSON_CONTENT, postSigned } from "./signed-post.ts";

/** Standard Webhooks asks for bodies under 20 KB. */
const MAX_PAYLOAD_BYTES = 20_000;

interface Envelope extends Pick<Notification, "type" | "at"> {
  readonly playerId: string;
  readonly webhook: Pick<Webhook, "metadata" | "token">;
}

export function payloadOf({ type, at, playerId, webhook }: Envelope, data: object = {}): string {
  const grant = type === "grant.revoked" && { grantId: webhook.token.id };
  return JSON.stringify({
    type,
    timestamp: iso(at),
    data: { playerId, ...grant, metadata: webhook.metadata, ...data },
  });
}

async function compose(notification: Notification): Promise<string> {
  const { account, sample, occasion, tournament, link } = notification;
  const bodyWith = (data: object): string =>
    payloadOf({ ...notification, playerId: account.id }, { ...data, ...(sample && { sample }) });
  if (tournament) {
    const { type, id, name, winner } = tournament;
    const result = { winner: winner?.id ?? null, winnerName: winner?.name ?? null };
    return bodyWith({ tournament: { id, name, url: link, status: STATUS_AFTER[type], ...result } });
  }
  if (!occasion) return bodyWith({});

  const { game } = occasion;
  const [allMoves, allEvents] = [game.you?.legalMoves ?? [], await occasion.events()];
  let [moves, events] = [allMoves, allEvents];
  for (;;) {
    const body = bodyWith({
      game: { ...game, you: game.you && { ...game.you, legalMoves: moves } },
      events,
      ...(occasion.message && { message: occasion.message }),
      ...(moves !== allMoves && { truncated: true }),
      ...(events !== allEvents && { eventsTruncated: true }),
    });
    if (Buffer.byteLength(body) < MAX_PAYLOAD_BYTES) return body;
    // Events go first, since a bot needs its moves more. Some moves are enough to play on.
    if (events.length > 0) events = events.slice(Math.ceil(events.length / 2));
    else if (moves.length > 1) moves = moves.slice(0, Math.ceil(moves.length / 2));
    else return body;
  }
}

export const standardTransport: Transport = {
  compose,
  send: (services, notification, body) =>
    postSigned(services, notification, { body, headers: JSON_CONTENT }),
};
