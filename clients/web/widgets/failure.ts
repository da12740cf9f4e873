import * as m from "#messages/failure";
import { LANGUAGE } from "#messages/languages";
import { type ErrorCode, MatchemError } from "../../sdk/index.ts";
import { fromNow } from "./words.ts";

/** A failure that the mat has already worded for a person. */
export class PlainError extends Error {}

export function failedWith(error: unknown, code: ErrorCode): boolean {
  return error instanceof MatchemError && error.code === code;
}

const UNANSWERED: readonly ErrorCode[] = [
  "network_error",
  "gateway_error",
  "unexpected_answer",
  "unavailable",
];

/** Whether the failure leaves it open if the server did what was asked. */
export function isUnanswered(error: unknown): boolean {
  return UNANSWERED.some((code) => failedWith(error, code));
}

const PAGE_FAULT = m.pageFault();
const SERVER_DOWN = m.serverDown();
const BAD_MOVE = m.badMove();
const PROXY_PASSWORD = m.proxyPassword();

const WORDING: Readonly<Record<ErrorCode, string>> = {
  network_error: m.unreachable(),
  gateway_error: SERVER_DOWN,
  unavailable: SERVER_DOWN,
  internal: m.serverFailed(),
  unexpected_answer: m.unexpectedAnswer(),
  malformed_body: PAGE_FAULT,
  method_not_allowed: PAGE_FAULT,
  idempotency_key_reused: PAGE_FAULT,
  body_too_large: m.tooLong(),
  invalid_request: m.invalidRequest(),
  unauthorized: m.signedOut(),
  insufficient_scope: m.limitedKey(),
  banned: m.banned(),
  signup_closed: m.signupClosed(),
  not_found: m.notFound(),
  not_verified: m.notVerified(),
  not_enabled: m.notEnabled(),
  not_allowed: m.notAllowed(),
  not_seated: m.notSeated(),
  version_conflict: m.gameMovedOn(),
  game_not_playing: m.gameNotPlaying(),
  not_your_turn: m.notYourTurn(),
  game_full: m.gameFull(),
  game_not_waiting: m.gameNotWaiting(),
  game_not_finished: m.gameNotFinished(),
  tournament_full: m.tournamentFull(),
  tournament_not_waiting: m.tournamentNotWaiting(),
  tournament_over: m.tournamentOver(),
  too_few_entrants: m.tooFewEntrants(),
  limit_reached: m.limitReached(),
  rate_limited: m.rateLimited(),
  webhook_disabled: m.addressIsOff(),
  url_not_allowed: m.addressNotAllowed(),
  cards_not_held: BAD_MOVE,
  wild_not_alone: BAD_MOVE,
  one_card_only: BAD_MOVE,
  total_mismatch: BAD_MOVE,
  wrong_announcement: BAD_MOVE,
  must_play: BAD_MOVE,
  must_match: BAD_MOVE,
};

/** For these the server knows more than the code says, such as which limit was reached. */
const EXPLAINED_BY_SERVER: readonly ErrorCode[] = [
  "limit_reached",
  "not_allowed",
  "not_enabled",
  "not_verified",
  "url_not_allowed",
  "game_not_waiting",
  "game_not_finished",
];

/** Marks a sentence as written for a programmer: a field or setting, a route, JSON or a term of the API. */
const JARGON =
  /[a-z][A-Z]|[a-z]_[a-z]|[A-Z]_[A-Z]|["{}]|\/v1|\b(?:id|field|scopes?|JSON|string|body)\b/;

function ifPlain(detail: string): string | null {
  return JARGON.test(detail) ? null : detail.replace(/\bwebhook/g, "notification");
}

/** By the request's field, for those that a person fills in. */
const FIELD_WORDING: Readonly<Record<string, () => string>> = {
  name: m.badName,
  text: m.badText,
  address: m.badEmail,
  url: m.badWebAddress,
  mention: m.badMention,
  code: m.badCode,
  userCode: m.badCode,
  until: m.badDate,
  startsAt: m.badDate,
  rules: m.badRules,
  players: m.badSeats,
  bots: m.badSeats,
  invite: m.badInvitee,
  rated: m.badRated,
  vacations: m.badVacations,
};

function fieldFault(pointer: string, explanation: string | null): string {
  if (pointer.startsWith("/invite/")) return m.badInvitee();
  // A tournament's request holds the settings of its games.
  const [, field = ""] = pointer.replace(/^\/game\//, "/").split("/");
  return explanation ?? FIELD_WORDING[field]?.() ?? WORDING.invalid_request;
}

/** The server explains itself in English, so only an English page may quote it. */
export function refusalOf(error: MatchemError, language: string): string {
  const { code, status, problem, retryAfterMs } = error;
  const quoted = (detail: string): string | null => (language === "en" ? ifPlain(detail) : null);
  if (code === "unexpected_answer" && status === 401) return PROXY_PASSWORD;
  const faults = problem?.errors?.map(({ pointer, detail }) => fieldFault(pointer, quoted(detail)));
  if (faults?.length) return [...new Set(faults)].join(" ");
  if (code === "rate_limited" && retryAfterMs)
    return `${WORDING[code]} ${m.tryAgainLater({ inSomeTime: fromNow(retryAfterMs / 1000) })}`;
  const explanation = EXPLAINED_BY_SERVER.includes(code) ? quoted(error.message) : null;
  // A newer server may have codes that this page lacks.
  return explanation ?? WORDING[code] ?? quoted(error.message) ?? PAGE_FAULT;
}

/** Any failure, as the mat tells it. The API's own messages are written for programmers. */
export function messageOf(error: unknown): string {
  if (error instanceof PlainError) return error.message;
  return error instanceof MatchemError ? refusalOf(error, LANGUAGE) : PAGE_FAULT;
}

/** For `catch`, where the caller knows what a code means for its request. */
export function failsWith(code: ErrorCode, words: string): (error: unknown) => never {
  return (error) => {
    throw failedWith(error, code) ? new PlainError(words) : error;
  };
}
