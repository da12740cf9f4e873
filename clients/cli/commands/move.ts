import type { Move } from "../../sdk/index.ts";
import { holding } from "../../text/board.ts";
import { parseMove } from "../../text/input.ts";
import { narrate } from "../../text/narration.ts";
import { requireGame } from "../account/address.ts";
import { connection, requireLogin } from "../account/connection.ts";
import { type Arguments, UsageError } from "../arguments.ts";
import { print, printJson } from "../terminal/output.ts";

/** JSON is sent unchecked, since the server says what is wrong with it. */
function moveIn(text: string): Move {
  if (text.startsWith("{")) {
    try {
      return JSON.parse(text);
    } catch {
      throw new UsageError(
        "The move isn't valid JSON. Put it in quotes, so that the shell keeps it whole.",
      );
    }
  }
  const typed = parseMove(text);
  if (typed) return typed;
  throw new UsageError(`"${text}" is no move. Give cards, such as "4 6" or "w", or "draw".`);
}

export async function move(given: Arguments): Promise<number> {
  const { id, server } = requireGame(given.operand);
  const wanted = moveIn(given.rest.join(" ").trim());
  const answer = await requireLogin(await connection(given, server)).makeMove(id, wanted);
  if (given.has("json")) printJson(answer);
  else {
    const told = answer.events.map((event) => narrate(event, answer.game));
    for (const line of [...told, ...holding(answer.game)]) if (line) print(...line);
  }
  return 0;
}
