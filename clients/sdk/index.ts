export { describeGame } from "../text/describe.ts";
export { parseMove } from "../text/input.ts";
export {
  type FollowGameOptions,
  type FollowMyGamesOptions,
  type FollowOptions,
  MatchemClient,
} from "./client.ts";
export { type ErrorCode, MatchemError } from "./error.ts";
export { isOver } from "./live/catch-up.ts";
export type { StreamNotice, SubscribeOptions, Subscription } from "./live/connection.ts";
export type { FollowTournamentOptions } from "./live/follow-tournament.ts";
export type { MyGamesUpdate } from "./live/my-games.ts";
export type { OpenSocket, Socket } from "./live/socket.ts";
export {
  type AppOptions,
  type CodeFlow,
  type DeviceFlow,
  finishCodeFlow,
  startCodeFlow,
  startDeviceFlow,
} from "./oauth.ts";
export type { ClientOptions, KeyedOptions, RequestOptions, RetryOptions } from "./transport.ts";
export { newIdempotencyKey } from "./transport.ts";
export type * from "./types.ts";
export { verifyWebhook, type WebhookHeaders, WebhookVerificationError } from "./webhook.ts";
