import { describe, expect, test } from "vitest";
import { closeReports, listReports, readAudit } from "../../../../api/operator/index.ts";
import { HOUR, SECOND } from "../../../../api/platform/time.ts";
import { outcome } from "../../../kit/client.ts";
import { seat, signUpPlayers } from "../../../kit/games.ts";
import { ADAPTERS, itemsOf } from "../../../kit/tables.ts";
import { createWorld } from "../../../kit/world.ts";
import { exportOf, importInto } from "../../operator/kit.ts";

describe.each(ADAPTERS)("a report, on the %s table", (adapter) => {
  async function reported() {
    const world = await createWorld(adapter, { MATCHEM_RATE_LIMITS: "on" });
    const [ada, ben, cy] = await signUpPlayers(world.api, 3);
    const game = await seat([ada, ben]);
    await ben.ok("POST", `${game.path}/messages`, { text: "Rude" });
    await ada.ok("POST", `${game.path}/messages`, { text: "Stop it" });
    const body = { playerId: ben.id, gameId: game.id, text: "Ben is rude.\r\nAgain." };
    return { world, ada, ben, cy, game, body, report: await ada.ok("POST", "/v1/reports", body) };
  }

  test("reaches the operator once, with the player's talk, and stays closed in a backup", async () => {
    const { world, ada, ben, cy, game, body, report } = await reported();
    await world.pass(SECOND);
    expect(await ada.ok("POST", "/v1/reports", body)).toEqual(report);
    const other = await cy.ok("POST", "/v1/reports", { playerId: ada.id, text: "Slow" });
    expect(await listReports(world.services, "open")).toMatchObject([
      {
        id: report.id,
        gameId: game.id,
        text: "Ben is rude. Again.",
        talk: ["Rude"],
        player: { name: "Ben" },
        reporter: { name: "Ada" },
      },
      { id: other.id, talk: [] },
    ]);
    expect(await closeReports(world.services, ben.id)).toEqual([report.id]);
    await expect(closeReports(world.services, report.id)).rejects.toThrow("No open report");

    const copy = await createWorld(adapter);
    await importInto(copy, (await exportOf(world)).text);
    expect(await listReports(copy.services, "open")).toMatchObject([{ id: other.id }]);
    expect(await listReports(copy.services, "closed")).toMatchObject([{ id: report.id }]);
    expect(await readAudit(copy.services)).toMatchObject([
      { action: "close-report", reportId: report.id },
    ]);
  });

  test("is refused for oneself, for nobody, for a hidden game, and past the day's count", async () => {
    const { ada, cy, body } = await reported();
    const fault = async (player, change) =>
      (await player.post("/v1/reports", { ...body, ...change })).body.errors[0].pointer;
    expect([
      await fault(ada, { playerId: ada.id }),
      await fault(ada, { playerId: "nobody" }),
      await fault(ada, { text: " \n" }),
      await fault(cy, {}),
    ]).toEqual(["/playerId", "/playerId", "/text", "/gameId"]);
    const answers = [];
    for (let text = 0; text < 20; text++)
      answers.push(outcome(await ada.post("/v1/reports", { ...body, text: `${text}` })));
    expect(answers).toEqual([...Array(19).fill("201"), "429 rate_limited"]);
  });

  test("outlasts its author, and goes with the player whom it names", async () => {
    const { world, ada, ben } = await reported();
    await ada.delete("/v1/me");
    await world.pass(HOUR);
    expect(await listReports(world.services, "open")).toMatchObject([{ reporter: { name: null } }]);
    await ben.delete("/v1/me");
    await world.pass(HOUR);
    expect(JSON.stringify(await itemsOf(world.table))).not.toContain("Ben is rude");
  });
});
