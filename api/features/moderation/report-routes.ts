import * as z from "zod";
import type { Services } from "../../platform/contract/services.ts";
import { optionalText, paragraph } from "../../platform/http/fields.ts";
import { repeatHeaders } from "../../platform/http/idempotency-key.ts";
import { operation } from "../../platform/http/operation.ts";
import type { Infer } from "../../platform/http/schema.ts";
import { idSchema, named, timeSchema } from "../../platform/http/schema.ts";
import { invalid } from "../../platform/problem.ts";
import { isVisible } from "../games/access.ts";
import { whyClosed } from "../games/former-access.ts";
import { gameLog } from "../games/log/game-log.ts";
import { loadAccount } from "../players/account.ts";
import { changeOwnAccount, withScope } from "../players/auth.ts";
import { makeOnce } from "../players/receipts.ts";
import { addReport } from "./reports.ts";

const newReport = named("NewReport", () =>
  z.strictObject({
    playerId: z.string({ error: "Give the id of the player whom you are reporting." }),
    gameId: optionalText(z.string()).describe(
      "A game that you may see, were invited to or were removed from. The operator is shown the player's talk in it.",
    ),
    inviteCode: optionalText(z.string()).describe("Where that is how you know the game."),
    watchCode: optionalText(z.string()).describe("Where that is how you know the game."),
    text: paragraph("report", 1000),
  }),
);

const reportSchema = named("Report", () =>
  z.object({
    id: idSchema(),
    playerId: idSchema(),
    gameId: idSchema().nullable(),
    text: z.string(),
    createdAt: timeSchema(),
  }),
);

async function requireSubject(
  services: Services,
  reporterId: string,
  { playerId, gameId, inviteCode, watchCode }: Infer<typeof newReport>,
): Promise<void> {
  if (playerId === reporterId)
    throw invalid({ pointer: "/playerId", detail: "You can't report yourself." });
  if (!(await loadAccount(services.table, playerId)))
    throw invalid({
      pointer: "/playerId",
      detail: "There is no such player. They may have deleted their account.",
    });
  if (gameId === undefined) return;
  const game = await gameLog(services).load(gameId);
  const knowsIt =
    game &&
    (isVisible(game, reporterId, { inviteCode, watchCode }) ||
      whyClosed(game, reporterId, inviteCode));
  if (!knowsIt)
    throw invalid({
      pointer: "/gameId",
      detail: "There is no such game, or it is private. Leave it out.",
    });
}

export const createReport = operation(
  {
    id: "createReport",
    method: "POST",
    path: "/v1/reports",
    summary: "Report a player",
    description:
      "For the server's operator to read. The player isn't told. The same report on the same day is stored once.",
    access: withScope("play"),
    body: newReport,
    idempotent: true,
    responses: { 201: { description: "The report.", body: reportSchema } },
  },
  async (request) => {
    const { services, caller, body, idempotencyKey } = request;
    const made = await makeOnce(request, ["report", body], async (making) => {
      if (!making.repeated) await requireSubject(services, caller.account.id, body);
      const wanted = { ...body, gameId: body.gameId ?? null };
      const report = await addReport(services, caller.account, wanted, making);
      // If the server stops before this, a repeat on the same day still finds the report by its words.
      if (idempotencyKey !== null && !making.repeated)
        await changeOwnAccount(services, caller, making.withReceipt);
      return report;
    });
    const { id, playerId, gameId, text, createdAt } = made;
    const headers = repeatHeaders(made);
    return { status: 201, body: { id, playerId, gameId, text, createdAt }, headers };
  },
);
