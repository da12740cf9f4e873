import { forfeit, resign, timeOut } from "./absence.ts";
import { assignSeat } from "./assigning.ts";
import type { Command, Context, Decision } from "./commands.ts";
import { Draft } from "./draft.ts";
import { addTime } from "./extra-time.ts";
import { makeMove } from "./moves.ts";
import { cancel, join, leave } from "./seating.ts";
import { setAutoplay } from "./set-autoplay.ts";
import type { GameState } from "./state.ts";
import { declineOffer, handOver } from "./substitutes.ts";

/** The events that follow from a command, or why it is refused. */
export function decide(state: GameState, command: Command, context: Context): Decision {
  const draft = new Draft(state, context);
  switch (command.type) {
    case "move":
      return makeMove(draft, command);
    case "join":
      return join(draft, command);
    case "leave":
      return leave(draft, command.seat);
    case "resign":
      return resign(draft, command.seat);
    case "setAutoplay":
      return setAutoplay(draft, command.seat, command);
    case "forfeit":
      return forfeit(draft, command.seat);
    case "addTime":
      return addTime(draft, command.seconds, command.giver);
    case "handOver":
      return handOver(draft, command);
    case "declineOffer":
      return declineOffer(draft, command.seat);
    case "timeOut":
      return timeOut(draft, context.at);
    case "cancel":
      return cancel(draft, command.reason, command.seat);
    case "assignSeat":
      return assignSeat(draft, command);
  }
}
