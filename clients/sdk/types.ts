import type { components, operations } from "./generated/openapi.ts";

export type { components, operations, paths } from "./generated/openapi.ts";

type Schemas = components["schemas"];

export type Player = Schemas["Player"];
export type Token = Schemas["Token"];
export type Grant = Schemas["Grant"];
export type OAuthError = Schemas["OAuthError"];
export type Game = Schemas["Game"];
export type Seat = Schemas["Seat"];
export type Card = Schemas["Card"];
export type Move = Schemas["Move"];
export type LegalMove = Schemas["LegalMove"];
/** Not named `Event`, which would shadow the global type. */
export type GameEvent = Schemas["Event"];
export type RecordEvent = Schemas["RecordEvent"];
export type GameRecord = Schemas["GameRecord"];
export type GameSummary = Schemas["GameSummary"];
export type HouseRules = Schemas["HouseRules"];
export type NewGame = Schemas["NewGame"];
export type QuickGame = Schemas["QuickGame"];
export type Webhook = Schemas["Webhook"];
export type WebhookEvent = Schemas["WebhookEvent"];
export type Delivery = Schemas["Delivery"];
export type WebhookPayload = Schemas["WebhookPayload"];
export type ClientFrame = Schemas["ClientFrame"];
export type ServerFrame = Schemas["ServerFrame"];
export type Message = Schemas["Message"];
export type Profile = Schemas["Profile"];
export type Vacation = Schemas["Vacation"];
export type Tournament = Schemas["Tournament"];
export type TournamentSummary = Schemas["TournamentSummary"];
export type NewTournament = Schemas["NewTournament"];
export type Problem = Schemas["Problem"];

export type OperationId = keyof operations;

type JsonIn<Message> = Message extends { content: { "application/json": infer Json } }
  ? Json
  : never;

/** A request only reads its body, so read-only data will do, such as the engine's moves. */
type Unchanged<Data> = { readonly [Key in keyof Data]: Unchanged<Data[Key]> };

export type BodyOf<Id extends OperationId> = Unchanged<
  JsonIn<NonNullable<operations[Id]["requestBody"]>>
>;

export type FormOf<Id extends OperationId> = operations[Id]["requestBody"] extends {
  content: { "application/x-www-form-urlencoded": infer Form };
}
  ? Unchanged<Form>
  : never;

export type QueryOf<Id extends OperationId> = NonNullable<operations[Id]["parameters"]["query"]>;

type Responses<Id extends OperationId> = operations[Id]["responses"];

export type AnswerOf<Id extends OperationId> = JsonIn<
  Responses<Id>[keyof Responses<Id> & (200 | 201 | 202)]
>;

export interface Page<Item> {
  readonly items: readonly Item[];
  readonly nextCursor: string | null;
}

/** A game, and the events that led to it. */
export interface GameUpdate {
  readonly game: Game;
  readonly events: readonly GameEvent[];
}
