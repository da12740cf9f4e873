// Generated from openapi.yaml by `npm run generate`.

import { BaseClient, pathWithIds } from "../base-client.ts";
import type { KeyedOptions, RequestOptions } from "../transport.ts";
import type { AnswerOf, BodyOf, FormOf, QueryOf } from "../types.ts";

/** One method for each operation in `openapi.yaml`, named by its `operationId`. */
export class Operations extends BaseClient {
  /**
   * Sign up: `POST /v1/players`.
   *
   * Makes a player and a token with all four scopes. Keep the token: it is the only way in until
   * you add another.
   *
   * It is retried only after a 429, since a repeat could take effect twice.
   */
  createPlayer(body: BodyOf<"createPlayer">, options?: RequestOptions): Promise<AnswerOf<"createPlayer">> {
    return this.send({ method: "POST", path: "/v1/players", body, repeat: "unsafe" }, options);
  }

  /**
   * Get yourself: `GET /v1/me`.
   *
   * Others invite you by the `id` shown here. Needs the scope `read`.
   *
   * It is retried after any transient failure.
   */
  getMe(options?: RequestOptions): Promise<AnswerOf<"getMe">> {
    return this.send({ method: "GET", path: "/v1/me", repeat: "safe" }, options);
  }

  /**
   * Change your name or your settings: `PATCH /v1/me`.
   *
   * Waiting and running games follow a new name within moments. Those that are over stay as they
   * are. Needs the scope `account`.
   *
   * It is retried after any transient failure.
   */
  updateMe(body?: BodyOf<"updateMe">, options?: RequestOptions): Promise<AnswerOf<"updateMe">> {
    return this.send({ method: "PATCH", path: "/v1/me", body: body ?? {}, repeat: "safe" }, options);
  }

  /**
   * Delete your account: `DELETE /v1/me`.
   *
   * Ends your tokens and webhooks, and erases your name, at once. It then leaves or resigns your
   * games, and erases your talk. Needs the scope `account`.
   *
   * It is retried only after a 429, since a repeat could take effect twice.
   */
  deleteMe(options?: RequestOptions): Promise<void> {
    return this.send({ method: "DELETE", path: "/v1/me", repeat: "unsafe" }, options);
  }

  /**
   * Make a token: `POST /v1/me/tokens`.
   *
   * It is never wider or longer-lived than the token that makes it. A player may have twenty.
   * Needs the scope `account`.
   *
   * It is retried after any transient failure, under one idempotency key.
   */
  createToken(body: BodyOf<"createToken">, options?: KeyedOptions): Promise<AnswerOf<"createToken">> {
    return this.send({ method: "POST", path: "/v1/me/tokens", body, repeat: "keyed" }, options);
  }

  /**
   * List your tokens: `GET /v1/me/tokens`.
   *
   * Oldest first, without their secrets. Needs the scope `account`.
   *
   * It is retried after any transient failure.
   */
  listTokens(query?: QueryOf<"listTokens">, options?: RequestOptions): Promise<AnswerOf<"listTokens">> {
    return this.send({ method: "GET", path: "/v1/me/tokens", query, repeat: "safe" }, options);
  }

  /**
   * Get this token: `GET /v1/me/tokens/current`.
   *
   * What the token that makes the request may do, and for how long. Needs the scope `read`.
   *
   * It is retried after any transient failure.
   */
  getCurrentToken(options?: RequestOptions): Promise<AnswerOf<"getCurrentToken">> {
    return this.send({ method: "GET", path: "/v1/me/tokens/current", repeat: "safe" }, options);
  }

  /**
   * Sign out: `DELETE /v1/me/tokens/current`.
   *
   * Any token may end itself, with its webhooks, unless it is your last way in. Needs the scope
   * `read`.
   *
   * It is retried only after a 429, since a repeat could take effect twice.
   */
  revokeCurrentToken(options?: RequestOptions): Promise<void> {
    return this.send({ method: "DELETE", path: "/v1/me/tokens/current", repeat: "unsafe" }, options);
  }

  /**
   * Revoke a token: `DELETE /v1/me/tokens/{id}`.
   *
   * It fails from now on, and its webhooks are disabled. Your last way in can't be revoked:
   * another unexpiring token with all four scopes, a passkey or an email address must remain.
   * Needs the scope `account`.
   *
   * It is retried after any transient failure.
   */
  revokeToken(id: string, options?: RequestOptions): Promise<void> {
    return this.send({ method: "DELETE", path: pathWithIds`/v1/me/tokens/${id}`, repeat: "safe" }, options);
  }

  /**
   * Check the server: `GET /v1/health`.
   *
   * Shows that the server answers. It doesn't read the storage.
   *
   * It is retried after any transient failure.
   */
  getHealth(options?: RequestOptions): Promise<AnswerOf<"getHealth">> {
    return this.send({ method: "GET", path: "/v1/health", repeat: "safe" }, options);
  }

  /**
   * Check the storage: `GET /v1/ready`.
   *
   * 200 while the storage takes reads and writes, and otherwise 503. A result is reused for a
   * second, so it is cheap to ask often.
   *
   * It is retried after any transient failure.
   */
  getReady(options?: RequestOptions): Promise<AnswerOf<"getReady">> {
    return this.send({ method: "GET", path: "/v1/ready", repeat: "safe" }, options);
  }

  /**
   * See how your request arrived: `GET /v1/connection`.
   *
   * For a host who checks a proxy.
   *
   * It is retried after any transient failure.
   */
  getConnection(options?: RequestOptions): Promise<AnswerOf<"getConnection">> {
    return this.send({ method: "GET", path: "/v1/connection", repeat: "safe" }, options);
  }

  /**
   * Ask what the server offers: `GET /v1/server`.
   *
   * Its version, its clock, and which optional parts work here.
   *
   * It is retried after any transient failure.
   */
  getServer(options?: RequestOptions): Promise<AnswerOf<"getServer">> {
    return this.send({ method: "GET", path: "/v1/server", repeat: "safe" }, options);
  }

  /**
   * Block a player: `PUT /v1/me/blocks/{playerId}`.
   *
   * They can't invite you, or join a table that you sit at, organize or are invited to, and they
   * are removed from your own waiting tables. Their talk and lobby games are hidden from you, and
   * their open invitations are declined. Games that you share go on. Needs the scope `account`.
   *
   * It is retried after any transient failure.
   */
  blockPlayer(playerId: string, options?: RequestOptions): Promise<void> {
    return this.send({ method: "PUT", path: pathWithIds`/v1/me/blocks/${playerId}`, body: {}, repeat: "safe" }, options);
  }

  /**
   * Unblock a player: `DELETE /v1/me/blocks/{playerId}`.
   *
   * Their talk shows again. If they weren't blocked, nothing changes. Needs the scope `account`.
   *
   * It is retried after any transient failure.
   */
  unblockPlayer(playerId: string, options?: RequestOptions): Promise<void> {
    return this.send({ method: "DELETE", path: pathWithIds`/v1/me/blocks/${playerId}`, repeat: "safe" }, options);
  }

  /**
   * List the players whom you have blocked: `GET /v1/me/blocks`.
   *
   * Oldest first. Deleted players are left out, so a page may be short of its `limit`. Needs the
   * scope `account`.
   *
   * It is retried after any transient failure.
   */
  listBlocks(query?: QueryOf<"listBlocks">, options?: RequestOptions): Promise<AnswerOf<"listBlocks">> {
    return this.send({ method: "GET", path: "/v1/me/blocks", query, repeat: "safe" }, options);
  }

  /**
   * Create a game: `POST /v1/games`.
   *
   * You take seat 0, unless you `organize` it. Every field is optional: `{}` makes a private game
   * for two. Needs the scope `play`.
   *
   * It is retried after any transient failure, under one idempotency key.
   */
  createGame(body?: BodyOf<"createGame">, options?: KeyedOptions): Promise<AnswerOf<"createGame">> {
    return this.send({ method: "POST", path: "/v1/games", body: body ?? {}, repeat: "keyed" }, options);
  }

  /**
   * List the lobby: `GET /v1/games`.
   *
   * Public games with an open seat, newest first. It may trail a write by a moment. Tables with a
   * player whom you have blocked are left out, so a page may be short of its `limit`.
   *
   * It is retried after any transient failure.
   */
  listOpenGames(query?: QueryOf<"listOpenGames">, options?: RequestOptions): Promise<AnswerOf<"listOpenGames">> {
    return this.send({ method: "GET", path: "/v1/games", query, repeat: "safe" }, options);
  }

  /**
   * Take a seat: `POST /v1/games/{id}/join`.
   *
   * Takes your reserved seat, else the lowest open one. The last join deals the first hand. In a
   * running game it accepts a seat that is offered to you. If you are seated already, nothing
   * changes. Needs the scope `play`.
   *
   * It is retried after any transient failure, under one idempotency key.
   */
  joinGame(id: string, body?: BodyOf<"joinGame">, options?: KeyedOptions): Promise<AnswerOf<"joinGame">> {
    return this.send({ method: "POST", path: pathWithIds`/v1/games/${id}/join`, body: body ?? {}, repeat: "keyed" }, options);
  }

  /**
   * Leave a waiting game: `POST /v1/games/{id}/leave`.
   *
   * Frees your seat, or declines your invitation. When the creator leaves, the game is cancelled.
   * Needs the scope `play`.
   *
   * It is retried after any transient failure, under one idempotency key.
   */
  leaveGame(id: string, options?: KeyedOptions): Promise<void> {
    return this.send({ method: "POST", path: pathWithIds`/v1/games/${id}/leave`, body: {}, repeat: "keyed" }, options);
  }

  /**
   * Ask for a rematch: `POST /v1/games/{id}/rematch`.
   *
   * A finished game has one rematch at a time, with the same settings. The first to ask takes seat
   * 0, and the others are invited. Once it is finished or cancelled, the next to ask makes a new
   * one. It is never in the lobby. A stranger needs its invite code. It has no organizer, name or
   * metadata. Needs the scope `play`.
   *
   * It is retried after any transient failure, under one idempotency key.
   */
  rematchGame(id: string, body?: BodyOf<"rematchGame">, options?: KeyedOptions): Promise<AnswerOf<"rematchGame">> {
    return this.send({ method: "POST", path: pathWithIds`/v1/games/${id}/rematch`, body: body ?? {}, repeat: "keyed" }, options);
  }

  /**
   * Play or draw: `POST /v1/games/{id}/moves`.
   *
   * Post any entry of `you.legalMoves` as it is. `expectedVersion` may be any version since your
   * turn began, or since you drew. A move is checked in this order: token, scope, the shape of the
   * body, a repeated key, who may see the game, `not_seated`, `expectedVersion`,
   * `game_not_playing`, `not_your_turn`, the rules. Needs the scope `play`.
   *
   * It is retried after any transient failure, under one idempotency key.
   */
  makeMove(id: string, body: BodyOf<"makeMove">, options?: KeyedOptions): Promise<AnswerOf<"makeMove">> {
    return this.send({ method: "POST", path: pathWithIds`/v1/games/${id}/moves`, body, repeat: "keyed" }, options);
  }

  /**
   * Resign: `POST /v1/games/{id}/resign`.
   *
   * In turn or out of it. You still see the game afterwards. Needs the scope `play`.
   *
   * It is retried after any transient failure, under one idempotency key.
   */
  resignGame(id: string, options?: KeyedOptions): Promise<AnswerOf<"resignGame">> {
    return this.send({ method: "POST", path: pathWithIds`/v1/games/${id}/resign`, body: {}, repeat: "keyed" }, options);
  }

  /**
   * Let the server move for you: `PUT /v1/games/{id}/autoplay`.
   *
   * What is left out is off or empty. Others see only whether autoplay is on. The price of
   * `forced` alone: when it waits, they know that you have a choice. A seat may change it four
   * times in a turn. Its moves are no missed turns, but end no run of timeouts. A rematch keeps
   * your settings. Needs the scope `play`.
   *
   * It is retried after any transient failure, under one idempotency key.
   */
  setAutoplay(id: string, body?: BodyOf<"setAutoplay">, options?: KeyedOptions): Promise<AnswerOf<"setAutoplay">> {
    return this.send({ method: "PUT", path: pathWithIds`/v1/games/${id}/autoplay`, body: body ?? {}, repeat: "keyed" }, options);
  }

  /**
   * Get a game: `GET /v1/games/{id}`.
   *
   * As you may see it, now or at a past version. A public game needs no token.
   *
   * It is retried after any transient failure.
   */
  getGame(id: string, query?: QueryOf<"getGame">, options?: RequestOptions): Promise<AnswerOf<"getGame">> {
    return this.send({ method: "GET", path: pathWithIds`/v1/games/${id}`, query, repeat: "safe" }, options);
  }

  /**
   * Follow a game: `GET /v1/games/{id}/events`.
   *
   * The events after `after`. Pause for `pollAfterMs`, then ask again from the last `seq` that you
   * received.
   *
   * It is retried after any transient failure.
   */
  listEvents(id: string, query?: QueryOf<"listEvents">, options?: RequestOptions): Promise<AnswerOf<"listEvents">> {
    return this.send({ method: "GET", path: pathWithIds`/v1/games/${id}/events`, query, repeat: "safe" }, options);
  }

  /**
   * Get a finished game's record: `GET /v1/games/{id}/record`.
   *
   * The seed and every event with nothing hidden, to check the shuffles with. On AWS a long one is
   * sent gzipped, whatever `Accept-Encoding` says.
   *
   * It is retried after any transient failure.
   */
  getRecord(id: string, query?: QueryOf<"getRecord">, options?: RequestOptions): Promise<AnswerOf<"getRecord">> {
    return this.send({ method: "GET", path: pathWithIds`/v1/games/${id}/record`, query, repeat: "safe" }, options);
  }

  /**
   * Get your vacation: `GET /v1/me/vacation`.
   *
   * Whether you are away, and how many days you have left. Needs the scope `read`.
   *
   * It is retried after any transient failure.
   */
  getVacation(options?: RequestOptions): Promise<AnswerOf<"getVacation">> {
    return this.send({ method: "GET", path: "/v1/me/vacation", repeat: "safe" }, options);
  }

  /**
   * Go on vacation: `PUT /v1/me/vacation`.
   *
   * It begins now, or has its end moved. In games with `vacations`, no deadline of yours falls
   * until a day after you are back, unless it has passed already. You may still move. It is
   * charged in whole days. Needs the scope `account`.
   *
   * It is retried after any transient failure.
   */
  setVacation(body: BodyOf<"setVacation">, options?: RequestOptions): Promise<AnswerOf<"setVacation">> {
    return this.send({ method: "PUT", path: "/v1/me/vacation", body, repeat: "safe" }, options);
  }

  /**
   * Come back early: `DELETE /v1/me/vacation`.
   *
   * Your deadlines come forward, to a day from now at the soonest. Whole days that you didn't use
   * are yours again. Needs the scope `account`.
   *
   * It is retried after any transient failure.
   */
  endVacation(options?: RequestOptions): Promise<void> {
    return this.send({ method: "DELETE", path: "/v1/me/vacation", repeat: "safe" }, options);
  }

  /**
   * Say something: `POST /v1/games/{id}/messages`.
   *
   * To those seated and the organizer, before, during or after the game. It stays out of the
   * record. A line break becomes a space. A repeat under an `Idempotency-Key` is found among the
   * game's last 100 messages. Needs the scope `play`.
   *
   * It is retried after any transient failure, under one idempotency key.
   */
  postMessage(id: string, body: BodyOf<"postMessage">, options?: KeyedOptions): Promise<AnswerOf<"postMessage">> {
    return this.send({ method: "POST", path: pathWithIds`/v1/games/${id}/messages`, body, repeat: "keyed" }, options);
  }

  /**
   * Read the table talk: `GET /v1/games/{id}/messages`.
   *
   * Newest first, for those seated and the organizer. Players whom you have blocked are left out,
   * so a page may be short of its `limit`. Needs the scope `read`.
   *
   * It is retried after any transient failure.
   */
  listMessages(id: string, query?: QueryOf<"listMessages">, options?: RequestOptions): Promise<AnswerOf<"listMessages">> {
    return this.send({ method: "GET", path: pathWithIds`/v1/games/${id}/messages`, query, repeat: "safe" }, options);
  }

  /**
   * Mark the table talk as read: `PUT /v1/games/{id}/messages/read`.
   *
   * The game leaves `GET /v1/me/unread`, unless something was said after `upTo`. Needs the scope
   * `play`.
   *
   * It is retried after any transient failure.
   */
  markMessagesRead(id: string, body?: BodyOf<"markMessagesRead">, options?: RequestOptions): Promise<void> {
    return this.send({ method: "PUT", path: pathWithIds`/v1/games/${id}/messages/read`, body: body ?? {}, repeat: "safe" }, options);
  }

  /**
   * List your games with unread talk: `GET /v1/me/unread`.
   *
   * The most recent talk first. A mark is kept for 90 days, and may trail a write by a moment.
   * Needs the scope `read`.
   *
   * It is retried after any transient failure.
   */
  listUnread(query?: QueryOf<"listUnread">, options?: RequestOptions): Promise<AnswerOf<"listUnread">> {
    return this.send({ method: "GET", path: "/v1/me/unread", query, repeat: "safe" }, options);
  }

  /**
   * Get the leaderboard: `GET /v1/leaderboard`.
   *
   * Best first, of those who have played rated games against five different opponents, each of
   * whom has also played one without them. A page may be short of its `limit`.
   *
   * It is retried after any transient failure.
   */
  getLeaderboard(query?: QueryOf<"getLeaderboard">, options?: RequestOptions): Promise<AnswerOf<"getLeaderboard">> {
    return this.send({ method: "GET", path: "/v1/leaderboard", query, repeat: "safe" }, options);
  }

  /**
   * Get a player's profile: `GET /v1/players/{id}`.
   *
   * Its figures may trail a game's end by a moment. A deleted player is not found. There is no
   * search by name.
   *
   * It is retried after any transient failure.
   */
  getPlayer(id: string, options?: RequestOptions): Promise<AnswerOf<"getPlayer">> {
    return this.send({ method: "GET", path: pathWithIds`/v1/players/${id}`, repeat: "safe" }, options);
  }

  /**
   * List the people whom you have played: `GET /v1/me/opponents`.
   *
   * Under their present names, the most recent first. Deleted and banned players are left out, so
   * a page may be short of its `limit`. Needs the scope `read`.
   *
   * It is retried after any transient failure.
   */
  listOpponents(query?: QueryOf<"listOpponents">, options?: RequestOptions): Promise<AnswerOf<"listOpponents">> {
    return this.send({ method: "GET", path: "/v1/me/opponents", query, repeat: "safe" }, options);
  }

  /**
   * List your games: `GET /v1/me/games`.
   *
   * It may trail a write by a moment. Needs the scope `read`.
   *
   * It is retried after any transient failure.
   */
  listMyGames(query?: QueryOf<"listMyGames">, options?: RequestOptions): Promise<AnswerOf<"listMyGames">> {
    return this.send({ method: "GET", path: "/v1/me/games", query, repeat: "safe" }, options);
  }

  /**
   * Add a webhook: `POST /v1/webhooks`.
   *
   * It covers all your games. It shows your cards, so it ends with the token that last set its
   * `url` or `status`. A player may have ten. Needs the scope `webhooks`.
   *
   * It is retried after any transient failure, under one idempotency key.
   */
  createWebhook(body?: BodyOf<"createWebhook">, options?: KeyedOptions): Promise<AnswerOf<"createWebhook">> {
    return this.send({ method: "POST", path: "/v1/webhooks", body: body ?? {}, repeat: "keyed" }, options);
  }

  /**
   * List your webhooks: `GET /v1/webhooks`.
   *
   * Oldest first, without their secrets. Push and email subscriptions are among them. An app sees
   * only those that it made. Needs the scope `webhooks`.
   *
   * It is retried after any transient failure.
   */
  listWebhooks(query?: QueryOf<"listWebhooks">, options?: RequestOptions): Promise<AnswerOf<"listWebhooks">> {
    return this.send({ method: "GET", path: "/v1/webhooks", query, repeat: "safe" }, options);
  }

  /**
   * Get a webhook: `GET /v1/webhooks/{id}`.
   *
   * A disabled one says why. Needs the scope `webhooks`.
   *
   * It is retried after any transient failure.
   */
  getWebhook(id: string, options?: RequestOptions): Promise<AnswerOf<"getWebhook">> {
    return this.send({ method: "GET", path: pathWithIds`/v1/webhooks/${id}`, repeat: "safe" }, options);
  }

  /**
   * Change a webhook: `PATCH /v1/webhooks/{id}`.
   *
   * Fields that are left out stay, but a new address at a chat service brings its format. Only
   * `status` turns a disabled one back on, and it is then told of the turns and invitations that
   * wait. Of an app's webhook, the player can change only `status`. Needs the scope `webhooks`.
   *
   * It is retried after any transient failure.
   */
  updateWebhook(id: string, body?: BodyOf<"updateWebhook">, options?: RequestOptions): Promise<AnswerOf<"updateWebhook">> {
    return this.send({ method: "PATCH", path: pathWithIds`/v1/webhooks/${id}`, body: body ?? {}, repeat: "safe" }, options);
  }

  /**
   * Delete a webhook: `DELETE /v1/webhooks/{id}`.
   *
   * Its pending deliveries are never sent. Needs the scope `webhooks`.
   *
   * It is retried after any transient failure.
   */
  deleteWebhook(id: string, options?: RequestOptions): Promise<void> {
    return this.send({ method: "DELETE", path: pathWithIds`/v1/webhooks/${id}`, repeat: "safe" }, options);
  }

  /**
   * Change a webhook's secret: `POST /v1/webhooks/{id}/secret`.
   *
   * For 24 hours, deliveries are signed with the old secret too. Up to four old secrets sign at a
   * time. Needs the scope `webhooks`.
   *
   * It is retried after any transient failure, under one idempotency key.
   */
  rotateWebhookSecret(id: string, options?: KeyedOptions): Promise<AnswerOf<"rotateWebhookSecret">> {
    return this.send({ method: "POST", path: pathWithIds`/v1/webhooks/${id}/secret`, body: {}, repeat: "keyed" }, options);
  }

  /**
   * Send a test: `POST /v1/webhooks/{id}/ping`.
   *
   * A ping, or a sample of an event. The list of deliveries shows how it went. Needs the scope
   * `webhooks`.
   *
   * It is retried only after a 429, since a repeat could take effect twice.
   */
  pingWebhook(id: string, body?: BodyOf<"pingWebhook">, options?: RequestOptions): Promise<AnswerOf<"pingWebhook">> {
    return this.send({ method: "POST", path: pathWithIds`/v1/webhooks/${id}/ping`, body: body ?? {}, repeat: "unsafe" }, options);
  }

  /**
   * List a webhook's deliveries: `GET /v1/webhooks/{id}/deliveries`.
   *
   * Newest first, each with its attempts. They are kept for 30 days. Needs the scope `webhooks`.
   *
   * It is retried after any transient failure.
   */
  listDeliveries(id: string, query?: QueryOf<"listDeliveries">, options?: RequestOptions): Promise<AnswerOf<"listDeliveries">> {
    return this.send({ method: "GET", path: pathWithIds`/v1/webhooks/${id}/deliveries`, query, repeat: "safe" }, options);
  }

  /**
   * Get a delivery: `GET /v1/webhooks/{id}/deliveries/{deliveryId}`.
   *
   * With its body, in the webhook's present format. Needs the scope `webhooks`.
   *
   * It is retried after any transient failure.
   */
  getDelivery(id: string, deliveryId: string, options?: RequestOptions): Promise<AnswerOf<"getDelivery">> {
    return this.send({ method: "GET", path: pathWithIds`/v1/webhooks/${id}/deliveries/${deliveryId}`, repeat: "safe" }, options);
  }

  /**
   * Send a delivery again: `POST /v1/webhooks/{id}/deliveries/{deliveryId}/retry`.
   *
   * One more attempt, under the same `webhook-id`, even where its turn is over. Needs the scope
   * `webhooks`.
   *
   * It is retried only after a 429, since a repeat could take effect twice.
   */
  retryDelivery(id: string, deliveryId: string, options?: RequestOptions): Promise<AnswerOf<"retryDelivery">> {
    return this.send({ method: "POST", path: pathWithIds`/v1/webhooks/${id}/deliveries/${deliveryId}/retry`, body: {}, repeat: "unsafe" }, options);
  }

  /**
   * Send what was missed: `POST /v1/webhooks/{id}/recover`.
   *
   * Sends again, oldest first, each delivery since that time that is pending or failed. A turn
   * that is over and an invitation that has ended are left out. They go one at a time, and it
   * stops after five failures in a row. Needs the scope `webhooks`.
   *
   * It is retried after any transient failure.
   */
  recoverWebhook(id: string, body: BodyOf<"recoverWebhook">, options?: RequestOptions): Promise<AnswerOf<"recoverWebhook">> {
    return this.send({ method: "POST", path: pathWithIds`/v1/webhooks/${id}/recover`, body, repeat: "safe" }, options);
  }

  /**
   * Open your stream: `POST /v1/me/stream`.
   *
   * A WebSocket that carries all your games and invitations. Connect to `url`, and send
   * `{"type":"hello"}`. Frames are JSON text: the schemas `ClientFrame` and `ServerFrame`. They
   * may be lost, doubled or late, so fill a gap in `seq` from the feed. Needs the scope `read`.
   *
   * It is retried after any transient failure.
   */
  createStreamTicket(options?: RequestOptions): Promise<AnswerOf<"createStreamTicket">> {
    return this.send({ method: "POST", path: "/v1/me/stream", body: {}, repeat: "safe" }, options);
  }

  /**
   * Make or replace your recovery key: `POST /v1/me/recovery-key`.
   *
   * The key is a token that belongs to no device, so no sign-out ends it. Earlier recovery keys
   * are revoked. Needs all four scopes and no expiry. Needs the scope `account`.
   *
   * It is retried after any transient failure, under one idempotency key.
   */
  createRecoveryKey(options?: KeyedOptions): Promise<AnswerOf<"createRecoveryKey">> {
    return this.send({ method: "POST", path: "/v1/me/recovery-key", body: {}, repeat: "keyed" }, options);
  }

  /**
   * Propose a recovery key: `POST /v1/me/recovery-key/proposal`.
   *
   * The new key is `pending` until it is confirmed, and your present one keeps working until then.
   * It replaces any earlier proposal. Needs all four scopes and no expiry. Needs the scope
   * `account`.
   *
   * It is retried after any transient failure, under one idempotency key.
   */
  proposeRecoveryKey(options?: KeyedOptions): Promise<AnswerOf<"proposeRecoveryKey">> {
    return this.send({ method: "POST", path: "/v1/me/recovery-key/proposal", body: {}, repeat: "keyed" }, options);
  }

  /**
   * Confirm a recovery key: `POST /v1/me/recovery-key/confirm`.
   *
   * Send the proposed key as the bearer token. It becomes your recovery key, and the earlier one
   * is revoked. Needs the scope `account`.
   *
   * It is retried after any transient failure.
   */
  confirmRecoveryKey(options?: RequestOptions): Promise<void> {
    return this.send({ method: "POST", path: "/v1/me/recovery-key/confirm", body: {}, repeat: "safe" }, options);
  }

  /**
   * Sign in by a key: `POST /v1/sign-in/key`.
   *
   * Send a recovery key, or any token with all four scopes and no expiry, as the bearer token. It
   * keeps working, and keeps its `kind`. Needs the scope `account`.
   *
   * It is retried only after a 429, since a repeat could take effect twice.
   */
  signInWithKey(body?: BodyOf<"signInWithKey">, options?: RequestOptions): Promise<AnswerOf<"signInWithKey">> {
    return this.send({ method: "POST", path: "/v1/sign-in/key", body: body ?? {}, repeat: "unsafe" }, options);
  }

  /**
   * Make a link for another device: `POST /v1/me/sign-in-links`.
   *
   * It works once, for ten minutes, and ends with the token that made it. Your newest five work.
   * Needs all four scopes and no expiry. Needs the scope `account`.
   *
   * It is retried only after a 429, since a repeat could take effect twice.
   */
  createSignInLink(options?: RequestOptions): Promise<AnswerOf<"createSignInLink">> {
    return this.send({ method: "POST", path: "/v1/me/sign-in-links", body: {}, repeat: "unsafe" }, options);
  }

  /**
   * Sign in by a link: `POST /v1/sign-in/link`.
   *
   * Uses the link up. At the cap of tokens, any sign-in ends the least recently used device's.
   *
   * It is retried only after a 429, since a repeat could take effect twice.
   */
  signInWithLink(body: BodyOf<"signInWithLink">, options?: RequestOptions): Promise<AnswerOf<"signInWithLink">> {
    return this.send({ method: "POST", path: "/v1/sign-in/link", body, repeat: "unsafe" }, options);
  }

  /**
   * Begin to add a passkey: `POST /v1/me/passkeys/options`.
   *
   * For `navigator.credentials.create`, on a page at the server's own address. The challenge is
   * good once, for five minutes. Needs all four scopes and no expiry. Needs the scope `account`.
   *
   * It is retried after any transient failure.
   */
  createPasskeyOptions(options?: RequestOptions): Promise<AnswerOf<"createPasskeyOptions">> {
    return this.send({ method: "POST", path: "/v1/me/passkeys/options", body: {}, repeat: "safe" }, options);
  }

  /**
   * Add a passkey: `POST /v1/me/passkeys`.
   *
   * Send the new credential in its JSON form. A player may have ten. Needs all four scopes and no
   * expiry. Needs the scope `account`.
   *
   * It is retried only after a 429, since a repeat could take effect twice.
   */
  createPasskey(body: BodyOf<"createPasskey">, options?: RequestOptions): Promise<AnswerOf<"createPasskey">> {
    return this.send({ method: "POST", path: "/v1/me/passkeys", body, repeat: "unsafe" }, options);
  }

  /**
   * List your passkeys: `GET /v1/me/passkeys`.
   *
   * Oldest first. Needs the scope `account`.
   *
   * It is retried after any transient failure.
   */
  listPasskeys(query?: QueryOf<"listPasskeys">, options?: RequestOptions): Promise<AnswerOf<"listPasskeys">> {
    return this.send({ method: "GET", path: "/v1/me/passkeys", query, repeat: "safe" }, options);
  }

  /**
   * Remove a passkey: `DELETE /v1/me/passkeys/{id}`.
   *
   * Devices that signed in with it stay signed in. Your last way in can't be removed. Needs the
   * scope `account`.
   *
   * It is retried after any transient failure.
   */
  deletePasskey(id: string, options?: RequestOptions): Promise<void> {
    return this.send({ method: "DELETE", path: pathWithIds`/v1/me/passkeys/${id}`, repeat: "safe" }, options);
  }

  /**
   * Begin to sign in by a passkey: `POST /v1/sign-in/passkey/options`.
   *
   * For `navigator.credentials.get`, on a page at the server's own address. The challenge is good
   * once, for five minutes.
   *
   * It is retried after any transient failure.
   */
  createPasskeySignInOptions(options?: RequestOptions): Promise<AnswerOf<"createPasskeySignInOptions">> {
    return this.send({ method: "POST", path: "/v1/sign-in/passkey/options", body: {}, repeat: "safe" }, options);
  }

  /**
   * Sign in by a passkey: `POST /v1/sign-in/passkey`.
   *
   * Send the credential in its JSON form. It says who the player is.
   *
   * It is retried only after a 429, since a repeat could take effect twice.
   */
  signInWithPasskey(body: BodyOf<"signInWithPasskey">, options?: RequestOptions): Promise<AnswerOf<"signInWithPasskey">> {
    return this.send({ method: "POST", path: "/v1/sign-in/passkey", body, repeat: "unsafe" }, options);
  }

  /**
   * Get your email address: `GET /v1/me/email`.
   *
   * Nobody else ever sees it. Needs the scope `account`.
   *
   * It is retried after any transient failure.
   */
  getEmail(options?: RequestOptions): Promise<AnswerOf<"getEmail">> {
    return this.send({ method: "GET", path: "/v1/me/email", repeat: "safe" }, options);
  }

  /**
   * Give an email address: `PUT /v1/me/email`.
   *
   * Mails a code to it. Any earlier address stays until this one is confirmed. The part before the
   * `@` must be ASCII. Needs all four scopes and no expiry. Needs the scope `account`.
   *
   * It is retried only after a 429, since a repeat could take effect twice.
   */
  setEmail(body: BodyOf<"setEmail">, options?: RequestOptions): Promise<AnswerOf<"setEmail">> {
    return this.send({ method: "PUT", path: "/v1/me/email", body, repeat: "unsafe" }, options);
  }

  /**
   * Remove your email address: `DELETE /v1/me/email`.
   *
   * Its notifications end too. Your last way in can't be removed. Needs the scope `account`.
   *
   * It is retried after any transient failure.
   */
  deleteEmail(options?: RequestOptions): Promise<void> {
    return this.send({ method: "DELETE", path: "/v1/me/email", repeat: "safe" }, options);
  }

  /**
   * Confirm your email address: `POST /v1/me/email/confirm`.
   *
   * A code is good once, for 15 minutes and five tries. An address belongs to one player. Needs
   * all four scopes and no expiry. Needs the scope `account`.
   *
   * It is retried only after a 429, since a repeat could take effect twice.
   */
  confirmEmail(body: BodyOf<"confirmEmail">, options?: RequestOptions): Promise<AnswerOf<"confirmEmail">> {
    return this.send({ method: "POST", path: "/v1/me/email/confirm", body, repeat: "unsafe" }, options);
  }

  /**
   * Ask for a sign-in code: `POST /v1/sign-in/email`.
   *
   * Mails one if a player has confirmed this address. The answer is the same either way.
   *
   * It is retried only after a 429, since a repeat could take effect twice.
   */
  requestSignInCode(body: BodyOf<"requestSignInCode">, options?: RequestOptions): Promise<AnswerOf<"requestSignInCode">> {
    return this.send({ method: "POST", path: "/v1/sign-in/email", body, repeat: "unsafe" }, options);
  }

  /**
   * Sign in by a code: `POST /v1/sign-in/email/confirm`.
   *
   * A code is good once, for 15 minutes and five tries.
   *
   * It is retried only after a 429, since a repeat could take effect twice.
   */
  signInWithCode(body: BodyOf<"signInWithCode">, options?: RequestOptions): Promise<AnswerOf<"signInWithCode">> {
    return this.send({ method: "POST", path: "/v1/sign-in/email/confirm", body, repeat: "unsafe" }, options);
  }

  /**
   * Follow a mail's unsubscribe link: `GET /v1/email/unsubscribe`.
   *
   * Changes nothing, since scanners follow links too.
   *
   * It is retried after any transient failure.
   */
  getEmailSubscription(query?: QueryOf<"getEmailSubscription">, options?: RequestOptions): Promise<AnswerOf<"getEmailSubscription">> {
    return this.send({ method: "GET", path: "/v1/email/unsubscribe", query, repeat: "safe" }, options);
  }

  /**
   * Unsubscribe by a mail's link: `POST /v1/email/unsubscribe`.
   *
   * RFC 8058's one click. It disables the `email` webhook, whatever the body. The address still
   * signs in.
   *
   * It is retried after any transient failure.
   */
  unsubscribeEmail(query?: QueryOf<"unsubscribeEmail">, options?: RequestOptions): Promise<AnswerOf<"unsubscribeEmail">> {
    return this.send({ method: "POST", path: "/v1/email/unsubscribe", query, repeat: "safe" }, options);
  }

  /**
   * Change a seat: `PUT /v1/games/{id}/seats/{seat}`.
   *
   * For the host, while the game waits: reserves the seat, gives it to a bot, or with `{}` opens
   * it. Whoever had it is out, and can't come back uninvited. In a running game that is neither
   * rated nor a tournament's, it is for the seat's player, or for the organizer where that player
   * has missed their last turn or stalled the game: `bot` takes the seat over at once, `invite`
   * offers it until `join` accepts, and `{}` withdraws the offer. An offer by the organizer ends
   * when that player moves again. A substitute sees the seat's cards from the present deal on. A
   * game may have 50 changes while it waits, and 50 offers. Needs the scope `play`.
   *
   * It is retried after any transient failure, under one idempotency key.
   */
  setSeat(id: string, seat: number | string, body?: BodyOf<"setSeat">, options?: KeyedOptions): Promise<AnswerOf<"setSeat">> {
    return this.send({ method: "PUT", path: pathWithIds`/v1/games/${id}/seats/${seat}`, body: body ?? {}, repeat: "keyed" }, options);
  }

  /**
   * Call a game off: `POST /v1/games/{id}/cancel`.
   *
   * Nobody wins. The host may while it waits, and the organizer at any time. A player who hasn't
   * resigned may when another has held the game up for a day without ever moving in it, or for 30
   * days, vacation not counted. A rated game can't be called off once all have moved. Needs the
   * scope `play`.
   *
   * It is retried after any transient failure, under one idempotency key.
   */
  cancelGame(id: string, options?: KeyedOptions): Promise<AnswerOf<"cancelGame">> {
    return this.send({ method: "POST", path: pathWithIds`/v1/games/${id}/cancel`, body: {}, repeat: "keyed" }, options);
  }

  /**
   * Give the player to move more time: `POST /v1/games/{id}/extra-time`.
   *
   * For another player at the table, or the organizer. In a tournament only the organizer may. A
   * game may be given 30 days in all. It may be given time 100 times. Needs the scope `play`.
   *
   * It is retried after any transient failure, under one idempotency key.
   */
  giveExtraTime(id: string, body: BodyOf<"giveExtraTime">, options?: KeyedOptions): Promise<AnswerOf<"giveExtraTime">> {
    return this.send({ method: "POST", path: pathWithIds`/v1/games/${id}/extra-time`, body, repeat: "keyed" }, options);
  }

  /**
   * Forfeit a seat: `POST /v1/games/{id}/forfeit`.
   *
   * The organizer resigns it, and all can see that they did. In a rated game they may only where
   * its player has missed their last turn or stalled the game. Needs the scope `play`.
   *
   * It is retried after any transient failure, under one idempotency key.
   */
  forfeitSeat(id: string, body: BodyOf<"forfeitSeat">, options?: KeyedOptions): Promise<AnswerOf<"forfeitSeat">> {
    return this.send({ method: "POST", path: pathWithIds`/v1/games/${id}/forfeit`, body, repeat: "keyed" }, options);
  }

  /**
   * Make a link to watch: `POST /v1/games/{id}/watch-link`.
   *
   * For the host. Whoever has it sees the game as if it were public, and gets no seat. While a
   * link works, asking again gives the same one. Needs the scope `play`.
   *
   * It is retried after any transient failure, under one idempotency key.
   */
  createWatchLink(id: string, options?: KeyedOptions): Promise<AnswerOf<"createWatchLink">> {
    return this.send({ method: "POST", path: pathWithIds`/v1/games/${id}/watch-link`, body: {}, repeat: "keyed" }, options);
  }

  /**
   * End the link to watch: `DELETE /v1/games/{id}/watch-link`.
   *
   * For the host. Those who are watching by it lose sight of the game, and the next link is a new
   * one. Needs the scope `play`.
   *
   * It is retried after any transient failure.
   */
  deleteWatchLink(id: string, options?: RequestOptions): Promise<void> {
    return this.send({ method: "DELETE", path: pathWithIds`/v1/games/${id}/watch-link`, repeat: "safe" }, options);
  }

  /**
   * Create a tournament: `POST /v1/tournaments`.
   *
   * You organize it. To play in it too, enter it. Needs the scope `play`.
   *
   * It is retried after any transient failure, under one idempotency key.
   */
  createTournament(body: BodyOf<"createTournament">, options?: KeyedOptions): Promise<AnswerOf<"createTournament">> {
    return this.send({ method: "POST", path: "/v1/tournaments", body, repeat: "keyed" }, options);
  }

  /**
   * List the tournaments that anyone may enter: `GET /v1/tournaments`.
   *
   * Public ones that are waiting and have room, newest first. It may trail a write by a moment.
   * Those of an organizer whom you have blocked are left out, so a page may be short of its
   * `limit`.
   *
   * It is retried after any transient failure.
   */
  listOpenTournaments(query?: QueryOf<"listOpenTournaments">, options?: RequestOptions): Promise<AnswerOf<"listOpenTournaments">> {
    return this.send({ method: "GET", path: "/v1/tournaments", query, repeat: "safe" }, options);
  }

  /**
   * Enter a tournament: `POST /v1/tournaments/{id}/join`.
   *
   * You agree to be seated, so your games will begin by themselves. If you are in already, nothing
   * changes. Needs the scope `play`.
   *
   * It is retried after any transient failure, under one idempotency key.
   */
  joinTournament(id: string, body?: BodyOf<"joinTournament">, options?: KeyedOptions): Promise<AnswerOf<"joinTournament">> {
    return this.send({ method: "POST", path: pathWithIds`/v1/tournaments/${id}/join`, body: body ?? {}, repeat: "keyed" }, options);
  }

  /**
   * Withdraw from a tournament: `POST /v1/tournaments/{id}/leave`.
   *
   * Before the start, you may enter again. After it, you lose your open and later games. If you
   * aren't in it, nothing changes. Needs the scope `play`.
   *
   * It is retried after any transient failure, under one idempotency key.
   */
  leaveTournament(id: string, options?: KeyedOptions): Promise<void> {
    return this.send({ method: "POST", path: pathWithIds`/v1/tournaments/${id}/leave`, body: {}, repeat: "keyed" }, options);
  }

  /**
   * Start a tournament: `POST /v1/tournaments/{id}/start`.
   *
   * For its organizer. It seeds the entrants, and begins the first games. Needs the scope `play`.
   *
   * It is retried after any transient failure, under one idempotency key.
   */
  startTournament(id: string, options?: KeyedOptions): Promise<AnswerOf<"startTournament">> {
    return this.send({ method: "POST", path: pathWithIds`/v1/tournaments/${id}/start`, body: {}, repeat: "keyed" }, options);
  }

  /**
   * Cancel a tournament: `POST /v1/tournaments/{id}/cancel`.
   *
   * For its organizer. Its open games are called off, but a rated one in which both have moved
   * plays on, for ratings alone. Needs the scope `play`.
   *
   * It is retried after any transient failure, under one idempotency key.
   */
  cancelTournament(id: string, options?: KeyedOptions): Promise<AnswerOf<"cancelTournament">> {
    return this.send({ method: "POST", path: pathWithIds`/v1/tournaments/${id}/cancel`, body: {}, repeat: "keyed" }, options);
  }

  /**
   * Remove an entrant: `DELETE /v1/tournaments/{id}/entrants/{playerId}`.
   *
   * For the organizer. The entrant can't come back, and loses their open and later games. An
   * organizer who has entered removes nobody after the start. If the player isn't in it, nothing
   * changes. Needs the scope `play`.
   *
   * It is retried after any transient failure.
   */
  removeEntrant(id: string, playerId: string, options?: RequestOptions): Promise<void> {
    return this.send({ method: "DELETE", path: pathWithIds`/v1/tournaments/${id}/entrants/${playerId}`, repeat: "safe" }, options);
  }

  /**
   * Get a tournament: `GET /v1/tournaments/{id}`.
   *
   * Its terms, entrants, pairings and standings. It may trail a game's end by a moment. A public
   * one needs no token.
   *
   * It is retried after any transient failure.
   */
  getTournament(id: string, query?: QueryOf<"getTournament">, options?: RequestOptions): Promise<AnswerOf<"getTournament">> {
    return this.send({ method: "GET", path: pathWithIds`/v1/tournaments/${id}`, query, repeat: "safe" }, options);
  }

  /**
   * List your tournaments: `GET /v1/me/tournaments`.
   *
   * Those that you are in or organize: first those that aren't over, each part newest first. It
   * may trail a write by a moment. Needs the scope `read`.
   *
   * It is retried after any transient failure.
   */
  listMyTournaments(query?: QueryOf<"listMyTournaments">, options?: RequestOptions): Promise<AnswerOf<"listMyTournaments">> {
    return this.send({ method: "GET", path: "/v1/me/tournaments", query, repeat: "safe" }, options);
  }

  /**
   * Play someone: `POST /v1/games/quick`.
   *
   * Seats you at the longest-waiting table that this operation opened for the same terms, or opens
   * a public one. Asking again while you wait gives the same table. It never seats you with
   * someone whom you have blocked, or who has blocked you. With a clock of under a day, a table
   * waits as long as one turn, and 10 minutes at least. Otherwise it waits 7 days. Two who ask at
   * the same instant end up together. In a crowd, a request may get a 503 to retry. If the player
   * who opened the table leaves, it is cancelled, and the others ask again. Needs the scope
   * `play`.
   *
   * It is retried after any transient failure, under one idempotency key.
   */
  quickGame(body?: BodyOf<"quickGame">, options?: KeyedOptions): Promise<AnswerOf<"quickGame">> {
    return this.send({ method: "POST", path: "/v1/games/quick", body: body ?? {}, repeat: "keyed" }, options);
  }

  /**
   * Discover OAuth's endpoints: `GET /.well-known/oauth-authorization-server`.
   *
   * RFC 8414. The issuer is the server's public address.
   *
   * It is retried after any transient failure.
   */
  getOAuthMetadata(options?: RequestOptions): Promise<AnswerOf<"getOAuthMetadata">> {
    return this.send({ method: "GET", path: "/.well-known/oauth-authorization-server", repeat: "safe" }, options);
  }

  /**
   * Start the device flow: `POST /v1/oauth/device`.
   *
   * RFC 8628. Show the player `user_code` and `verification_uri`, and poll for the token.
   *
   * It is retried after any transient failure.
   */
  createDeviceAuthorization(form: FormOf<"createDeviceAuthorization">, options?: RequestOptions): Promise<AnswerOf<"createDeviceAuthorization">> {
    return this.send({ method: "POST", path: "/v1/oauth/device", form, repeat: "safe" }, options);
  }

  /**
   * Exchange a code for a token: `POST /v1/oauth/token`.
   *
   * Send `code`, `redirect_uri` and `code_verifier`, or else `device_code`. Each works once. A
   * second use of a `code` also revokes the token that it gave.
   *
   * It is retried only after a 429, since a repeat could take effect twice.
   */
  createAccessToken(form: FormOf<"createAccessToken">, options?: RequestOptions): Promise<AnswerOf<"createAccessToken">> {
    return this.send({ method: "POST", path: "/v1/oauth/token", form, repeat: "unsafe" }, options);
  }

  /**
   * Revoke an app's token: `POST /v1/oauth/revoke`.
   *
   * RFC 7009. Its webhooks and streams end with it.
   *
   * It is retried after any transient failure.
   */
  revokeAccessToken(form: FormOf<"revokeAccessToken">, options?: RequestOptions): Promise<void> {
    return this.send({ method: "POST", path: "/v1/oauth/revoke", form, repeat: "safe", emptyAnswer: true }, options);
  }

  /**
   * See what an app asks for: `POST /v1/oauth/preview`.
   *
   * What a consent page shows. It approves nothing. Wrong user codes count against a quota.
   *
   * It is retried after any transient failure.
   */
  previewGrant(body?: BodyOf<"previewGrant">, options?: RequestOptions): Promise<AnswerOf<"previewGrant">> {
    return this.send({ method: "POST", path: "/v1/oauth/preview", body: body ?? {}, repeat: "safe" }, options);
  }

  /**
   * Approve or deny an app: `POST /v1/me/grants`.
   *
   * The grant is listed once the app has collected its token. If the approving token is revoked
   * before then, the approval is void. A user code takes one answer, which the same token may
   * repeat. A player may have 100. Needs all four scopes and no expiry. Needs the scope `account`.
   *
   * It is retried after any transient failure.
   */
  createGrant(body?: BodyOf<"createGrant">, options?: RequestOptions): Promise<AnswerOf<"createGrant">> {
    return this.send({ method: "POST", path: "/v1/me/grants", body: body ?? {}, repeat: "safe" }, options);
  }

  /**
   * List your connected apps: `GET /v1/me/grants`.
   *
   * Oldest first. Needs the scope `account`.
   *
   * It is retried after any transient failure.
   */
  listGrants(query?: QueryOf<"listGrants">, options?: RequestOptions): Promise<AnswerOf<"listGrants">> {
    return this.send({ method: "GET", path: "/v1/me/grants", query, repeat: "safe" }, options);
  }

  /**
   * Disconnect an app: `DELETE /v1/me/grants/{id}`.
   *
   * Its token fails from now on, its streams end, and its webhooks are deleted. Needs the scope
   * `account`.
   *
   * It is retried after any transient failure.
   */
  revokeGrant(id: string, options?: RequestOptions): Promise<void> {
    return this.send({ method: "DELETE", path: pathWithIds`/v1/me/grants/${id}`, repeat: "safe" }, options);
  }

  /**
   * Report a player: `POST /v1/reports`.
   *
   * For the server's operator to read. The player isn't told. The same report on the same day is
   * stored once. Needs the scope `play`.
   *
   * It is retried after any transient failure, under one idempotency key.
   */
  createReport(body: BodyOf<"createReport">, options?: KeyedOptions): Promise<AnswerOf<"createReport">> {
    return this.send({ method: "POST", path: "/v1/reports", body, repeat: "keyed" }, options);
  }
}
