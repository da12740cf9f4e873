import type * as Notices from "#messages/notices";
import { TIMEOUTS_TO_RESIGN } from "../../../../engine/index.ts";
import type { WebhookEvent } from "../webhook.ts";
import { isTournamentEvent } from "../webhook.ts";
import type { Notification, Occasion } from "./notification.ts";
import type { TournamentNews } from "./tournament-news.ts";
import type { Wording } from "./wording.ts";

// These read only names, talk, the total and the result, so no held card can get into a sentence.
// A message named `line…` is written to follow the receiver's name, and whole sentences named `then…` follow it.

type Sentences = readonly (string | false | null | undefined)[];

/** What the sentences about a game are made from. */
interface Scene extends Occasion, Wording {
  readonly receiver: string;
  readonly sample: boolean;
  nameAt(seat: number | null | undefined): string;
}

export function timeoutWarningOf({ timeoutsLeft }: Occasion, m: typeof Notices): string | false {
  return timeoutsLeft < TIMEOUTS_TO_RESIGN && m.thenMissedTurnsLeft({ count: timeoutsLeft });
}

function totalOf({ game: { hand }, m }: Scene): string | null {
  return hand?.total ? m.thenTotal({ total: hand.total }) : null;
}

/** The hands that ended while autoplay played for the receiver. */
function handsMeanwhileOf({ game, unseenWins, m, nameAt }: Scene): Sentences {
  return [...new Set(unseenWins)].map((winner, index) =>
    (index === 0 ? m.thenHandsWonMeanwhile : m.thenHandsAlsoWon)({
      who: winner === game.you?.seat ? "you" : "other",
      name: nameAt(winner),
      count: unseenWins.filter((seat) => seat === winner).length,
    }),
  );
}

function wasTakenOut({ game, actor }: Scene): boolean {
  return game.seats[actor?.seat ?? -1]?.resignReason === "forfeit";
}

function invitation({ game, receiver, m, nameAt, nameOf }: Scene): string {
  const { organizer, seats, status } = game;
  const offered = seats.findIndex(({ invited }) => invited === receiver);
  if (status === "playing" && offered >= 0) return m.lineInvitedToSeat({ name: nameAt(offered) });
  return m.lineInvited({ name: organizer ? nameOf(organizer) : nameAt(0) });
}

function seatChange({ actor, nameAt, nameOf }: Scene): Record<"whose" | "leaver" | "name", string> {
  const whose = actor?.player ? "other" : "unknown";
  return {
    whose: actor?.isReceiver ? "yours" : whose,
    leaver: actor?.player ? nameOf(actor.player) : "",
    name: nameAt(actor?.seat),
  };
}

function talkOf({
  message,
  sample,
  m,
  asText,
  nameOf,
}: Scene): Record<"name" | "text", string> | null {
  return (
    message && {
      name: nameOf(message.player),
      text: asText(sample ? m.sampleTalk() : message.text),
    }
  );
}

/** An organizer's chat is read by the whole club, so it names the players. */
function organizerSentences(type: WebhookEvent, scene: Scene): Sentences | null {
  const { game, actor, m, nameAt } = scene;
  const players = scene.namesAt(game).filter((name) => name !== null);
  const table = {
    hasTitle: game.name !== null,
    title: scene.asText(game.name ?? ""),
    playerCount: players.length,
    players: scene.listOf(players),
  };
  const acting = { ...table, name: nameAt(actor?.seat) };
  switch (type) {
    case "turn.started":
      return [m.lineOrganizerTurn({ ...table, name: nameAt(game.turn?.seat) }), totalOf(scene)];
    case "turn.timedOut":
      return [m.lineOrganizerTimedOut(acting)];
    case "player.resigned":
      return [
        wasTakenOut(scene) ? m.lineOrganizerTakenOut(acting) : m.lineOrganizerResigned(acting),
      ];
    case "game.finished":
      if (game.winner === null) return [m.lineOrganizerNoWinner(table)];
      return [m.lineOrganizerWon({ ...table, name: nameAt(game.winner) })];
    case "invitation.declined":
      if (!actor?.player) return [m.lineOrganizerDeclined(table)];
      return [m.lineOrganizerDeclinedBy({ ...table, name: scene.nameOf(actor.player) })];
    case "seat.changed":
      return [m.lineOrganizerSeatTaken({ ...table, ...seatChange(scene) })];
    case "game.cancelled":
      return [m.lineOrganizerCancelled(table)];
    case "game.started":
      return [m.lineOrganizerStarted(table)];
    case "hand.finished":
      return [m.lineOrganizerHandOver({ ...table, handNumber: game.hand?.number ?? 1 })];
    case "message.posted": {
      const talk = talkOf(scene);
      return [talk ? m.lineOrganizerSaid({ ...table, ...talk }) : m.lineOrganizerTalkErased(table)];
    }
    case "turn.reminder":
    case "game.invited":
      return null;
  }
}

interface OwnTable {
  readonly opponentCount: number;
  readonly opponents: string;
}

function ownTableOf({ game, actor, namesAt, listOf }: Scene): OwnTable {
  const own = actor?.isReceiver ? actor.seat : game.you?.seat;
  const others = namesAt(game).flatMap((name, seat) => (name === null || seat === own ? [] : name));
  return { opponentCount: others.length, opponents: listOf(others) };
}

function timeout(scene: Scene, table: OwnTable): Sentences {
  const { game, m } = scene;
  if (game.seats[game.you?.seat ?? -1]?.resigned) return [m.lineTimedOutAndOut(table)];
  return [m.lineTimedOutAndMoved(table), game.status === "playing" && timeoutWarningOf(scene, m)];
}

function resignation(scene: Scene, table: OwnTable): Sentences {
  const { game, actor, m, nameAt } = scene;
  if (actor?.isReceiver) return [m.lineYouWereTakenOut(table)];
  const line = wasTakenOut(scene) ? m.lineOpponentTakenOut : m.lineOpponentResigned;
  return [line({ name: nameAt(actor?.seat) }), game.status === "playing" && m.thenGameGoesOn()];
}

function result({ game: { winner, you }, m, nameAt }: Scene, table: OwnTable): Sentences {
  if (winner === null) return [m.lineNoWinner(table)];
  if (winner === you?.seat) return [m.lineYouWon(table)];
  return [
    m.lineYouLost(table),
    table.opponentCount > 1 && m.thenWinnerIs({ name: nameAt(winner) }),
  ];
}

function playerSentences(type: WebhookEvent, scene: Scene): Sentences {
  const { game, actor, m } = scene;
  const table = ownTableOf(scene);
  if (scene.turnIsOver) return [m.lineTurnIsOver(table)];
  switch (type) {
    case "turn.started":
      return [m.lineYourTurn(table), totalOf(scene), ...handsMeanwhileOf(scene)];
    case "turn.reminder":
      return [m.lineTimeRunningOut(table)];
    case "turn.timedOut":
      return timeout(scene, table);
    case "game.invited":
      return [invitation(scene)];
    case "player.resigned":
      return resignation(scene, table);
    case "game.finished":
      return result(scene, table);
    case "invitation.declined":
      if (!actor?.player) return [m.lineDeclined(table)];
      return [m.lineDeclinedBy({ ...table, name: scene.nameOf(actor.player) })];
    case "seat.changed":
      return [m.lineSeatTaken({ ...table, ...seatChange(scene) })];
    case "game.cancelled":
      return [m.lineCancelled(table)];
    case "game.started":
      return [m.lineStarted(table)];
    case "hand.finished":
      return [m.lineHandOver({ ...table, handNumber: game.hand?.number ?? 1 })];
    case "message.posted": {
      const talk = talkOf(scene);
      return [talk ? m.lineSaid({ ...table, ...talk }) : m.lineTalkErased(table)];
    }
  }
}

function tournamentSentences(
  { type, name, winner, games }: TournamentNews,
  { account, sample }: Notification,
  { m, asText, nameOf }: Wording,
): Sentences {
  const title = asText(sample ? m.sampleTournamentTitle() : name);
  if (type === "tournament.cancelled") return [m.lineTournamentCancelled({ title })];
  if (type === "tournament.started")
    return [
      m.lineTournamentStarted({ title }),
      games > 0 && m.thenYourGamesBegun({ count: games }),
    ];
  if (!winner) return [m.lineTournamentNoWinner({ title })];
  if (winner.id === account.id) return [m.lineTournamentYouWon({ title })];
  return [m.lineTournamentWon({ title, name: nameOf(winner) })];
}

/** Null for a test. */
function newsOf(notification: Notification, wording: Wording): Sentences | null {
  const { type, account, occasion, tournament, opening, sample } = notification;
  if (tournament) return tournamentSentences(tournament, notification, wording);
  if (type === "ping" || type === "grant.revoked" || isTournamentEvent(type) || !occasion)
    return null;
  const { game, turnIsOver } = occasion;
  const names = wording.namesAt(game);
  const nameAt: Scene["nameAt"] = (seat) => names[seat ?? -1] ?? "";
  const scene = { ...occasion, ...wording, receiver: account.id, sample, nameAt };
  const organizes = game.organizer?.id === account.id && !turnIsOver;
  const begun = opening && game.tournament;
  if (begun && turnIsOver)
    return [wording.m.lineTournamentStarted({ title: wording.asText(begun.name) })];
  return [
    ...((organizes && organizerSentences(type, scene)) || playerSentences(type, scene)),
    begun && wording.m.thenFirstGamesBegun({ title: wording.asText(begun.name) }),
  ];
}

/** It never starts with a name, which after the receiver's own would read as a list. */
export function sentenceOf(notification: Notification, wording: Wording): string {
  const { m } = wording;
  const line = newsOf(notification, wording)?.filter(Boolean).join(" ");
  if (!line) return notification.webhookIsOff ? m.lineTestButOff() : m.lineTestWorks();
  return notification.sample ? m.lineSample({ line }) : line;
}

/** The sentence after the receiver's name, as their table shows it. `mention` is in the channel's markup. */
export function addressedSentenceOf(
  notification: Notification,
  wording: Wording,
  mention = "",
): string {
  const { account, occasion } = notification;
  const game = occasion?.game;
  const name = (game?.you && wording.namesAt(game)[game.you.seat]) || wording.nameOf(account);
  return wording.m.nameThenLine({ name: name + mention, line: sentenceOf(notification, wording) });
}
