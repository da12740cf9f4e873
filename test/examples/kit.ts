import { expect } from "vitest";
import { gameLog } from "../../api/features/games/log/game-log.ts";

/** The bot ends well, and says truly how its game ended. */
export async function expectFinished({ services }, bot) {
  const { code, stdout, stderr } = await bot.ended;
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  const [, id, result] = /^Game (\w+): I (won|lost)\.\n$/.exec(stdout);
  const { state } = await gameLog(services).load(id);
  expect([state.status, state.winner === 0]).toEqual(["finished", result === "won"]);
}
