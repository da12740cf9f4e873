import type { Game, GameEvent } from "../sdk/types.ts";
import { assignmentOf } from "../viewer/assignment.ts";
import { whyCancelled } from "../viewer/cancellation.ts";
import { counted } from "../viewer/counting.ts";
import { formatCards, nameAt, playerName } from "./names.ts";
import { type Part, styled } from "./parts.ts";

/** Describes an event in one line. Null for minor and unknown events. */
export function narrate(event: GameEvent, game: Game): Part[] | null {
  const does = (seat: number, verb: string, third = `${verb}s`): string =>
    `${nameAt(game, seat)} ${seat === game.you?.seat ? verb : third}`;
  switch (event.type) {
    case "playerJoined": {
      if (event.seat === game.you?.seat) return null;
      const stayed = game.seats[event.seat]?.player?.id === event.player.id;
      return [`${stayed ? nameAt(game, event.seat) : playerName(event.player)} sits down.`];
    }
    case "seatAssigned":
      return [assignmentOf(event)];
    case "playerLeft":
      return [`Seat ${event.seat + 1} is free again.`];
    case "playerResigned":
      return event.reason
        ? [`The organizer takes seat ${event.seat + 1} out of the game.`]
        : [`${does(event.seat, "resign")}.`];
    case "seatOffered":
      return [`Seat ${event.seat + 1} is offered to a substitute.`];
    case "offerEnded":
      return [`The offer of seat ${event.seat + 1} is ${event.reason}.`];
    case "seatTakenOver": {
      const substitute = event.player ? playerName(event.player) : `the ${event.bot} bot`;
      return [`Seat ${event.seat + 1} is taken over by ${substitute}.`];
    }
    case "timeAdded":
      return [`${does(event.seat, "get")} more time.`];
    case "turnTimedOut":
      return [styled("yellow", `${does(event.seat, "run")} out of time.`)];
    case "handDealt":
      return [styled("bold", `Hand ${event.hand} is dealt.`)];
    case "deckCut": {
      const cuts = event.rounds.map((round) =>
        round.map(({ seat, card }) => `${nameAt(game, seat)} ${card}`).join(", "),
      );
      return [`The cut: ${cuts.join("; again: ")}. ${does(event.starter, "start")}.`];
    }
    case "cardsPlayed": {
      const total = event.total === null ? "" : ` The total is ${event.total}.`;
      return [
        event.autoplay ? "Autoplay plays " : `${does(event.seat, "play")} `,
        styled("cyan", formatCards(event.cards)),
        `.${total}`,
      ];
    }
    case "cardsDrawn": {
      const drawn = event.cards?.length ? formatCards(event.cards) : counted(event.count, "card");
      return [`${event.autoplay ? "Autoplay draws" : does(event.seat, "draw")} ${drawn}.`];
    }
    case "pileReshuffled":
      return [styled("dim", `${counted(event.count, "played card")} go under the pile, shuffled.`)];
    case "handWon": {
      const how =
        event.reason === "out"
          ? does(event.seat, "are out", "is out")
          : `The turns are up. ${does(event.seat, "hold")} the fewest cards`;
      return [styled("yellow", `${how}: a chip for hand ${event.hand}.`)];
    }
    case "gameFinished":
      return event.winner === null
        ? ["The game is over, with no winner."]
        : [styled("green", `${does(event.winner, "win")} the game!`)];
    case "gameCancelled":
      return [
        `The game is cancelled. ${whyCancelled(game, event.reason) ?? `${nameAt(game, 0)} called it off.`}`,
        event.reason === "stalled" && event.seat !== undefined
          ? ` ${nameAt(game, event.seat)} asked for that.`
          : "",
      ];
    default:
      return null;
  }
}
