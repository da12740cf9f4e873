import { describe, expect, test } from "vitest";
import { migrate } from "../../api/migrations/run.ts";
import { check } from "../../api/operator/index.ts";
import { NOT_MIGRATED } from "../../api/operator/migrated.ts";
import { DAY, MINUTE } from "../../api/platform/time.ts";
import { verify } from "../../engine/index.ts";
import { quietly } from "../api/operator/kit.ts";
import { outcome } from "../kit/client.ts";
import { TestGame } from "../kit/games.ts";
import { startReceiver } from "../kit/receiver.ts";
import { ADAPTERS } from "../kit/tables.ts";
import { faultsOf, itemsWith } from "../kit/traces.ts";
import {
  openRelease,
  readViews,
  repeatRequest,
  seenIn,
  signedBodies,
  withDeletedUnnamed,
} from "./kit.ts";

const seen = seenIn("0.1.0");

describe.each(ADAPTERS)("0.1.0's %s data", (adapter) => {
  const opened = (environment = {}) => openRelease("0.1.0", adapter, { environment });

  test.each([false, true])(
    "gives its players the views that they had, and a repeated request its first answer (migrated: %s)",
    async (migrated) => {
      const { world } = await openRelease("0.1.0", adapter, { migrated });
      // The migration finishes Eve's deletion, which the release had lost, and so ends her game.
      const kept = Object.entries(withDeletedUnnamed(seen.views)).filter(
        ([name]) =>
          !migrated ||
          !(
            name.includes(seen.games.withDeletedPlayer) || name === "ada /v1/me/games?filter=active"
          ),
      );
      // Answers may gain fields.
      expect(
        await readViews(
          world,
          seen,
          kept.map(([name]) => name),
        ),
      ).toMatchObject(Object.fromEntries(kept));
      for (const request of seen.keyedRequests)
        expect(await repeatRequest(world, request), request.key).toMatchObject(request.answer);
    },
  );

  test("loses a player's name when they are deleted, in games that no list led to too", async () => {
    const { world, ada, ben } = await openRelease("0.1.0", adapter, { migrated: false });
    expect(await itemsWith(world, /Ada Ñ/)).toContain(`game#${seen.games.cancelled} 00000001`);
    await migrate(world.services, quietly);
    await ada.ok("DELETE", "/v1/me");
    await world.pass(10 * MINUTE);
    expect(await itemsWith(world, /Ada Ñ/)).toEqual([]);
    expect(verify(await ben.read(`/v1/games/${seen.games.finished}/record`)).ok).toBe(true);
  });

  test("loses the names of the players that the release deleted, and lists its cancelled games", async () => {
    const { world, ada } = await openRelease("0.1.0", adapter, { migrated: false });
    const deleted = /\\"(Di|Eve)\\"/;
    expect(await itemsWith(world, deleted)).not.toEqual([]);
    expect(await faultsOf(world)).toEqual([NOT_MIGRATED]);
    await migrate(world.services, quietly);
    await world.pass(MINUTE);
    expect(await itemsWith(world, deleted)).toEqual([]);
    expect(await ada.all("/v1/me/games?filter=cancelled")).toMatchObject([
      { id: seen.games.cancelled },
    ]);
    expect(await faultsOf(world)).toEqual([]);
  });

  test("keeps each token's rights, and the day's quotas", async () => {
    const { ada, cy, reader, deleted } = await opened({ MATCHEM_RATE_LIMITS: "on" });
    expect(outcome(await reader.get("/v1/me"))).toBe("200");
    expect(outcome(await reader.post("/v1/games"))).toBe("403 insufficient_scope");
    expect((await deleted.get("/v1/me")).status).toBe(401);

    const narrow = (await ada.all("/v1/me/tokens")).find(({ name }) => name === "Test");
    await ada.ok("DELETE", `/v1/me/tokens/${narrow.id}`);
    expect((await reader.get("/v1/me")).status).toBe(401);

    const webhook = { url: (await startReceiver()).url };
    expect(outcome(await ada.post("/v1/webhooks", webhook))).toBe("429 rate_limited");
    expect(outcome(await cy.post("/v1/webhooks", webhook))).toBe("201");
  });

  test("sets a clock that the release stored, after a turn that was given more time", async () => {
    const { world, ada, cy } = await opened();
    const game = new TestGame(seen.games.timedOut, [ada, cy]);
    const { next, seat } = await game.turn();
    await next.ok("POST", `${game.path}/extra-time`, { seconds: 7200 });
    await game.play(({ turn }) => turn.seat !== seat);
    await world.pass(MINUTE);
    expect(world.log.filter(({ error }) => error)).toEqual([]);
    expect(await faultsOf(world)).toEqual([]);
  });

  test("plays on, with its delivery, its deletion and its clocks", async () => {
    const { world, sent, ada, ben, cy } = await opened();
    const statusOf = async (player, game) =>
      (await player.read(`/v1/games/${seen.games[game]}`)).status;

    await world.pass(MINUTE);
    expect(await statusOf(ada, "withDeletedPlayer")).toBe("finished");

    const turn = signedBodies(sent, seen.webhook).find(({ type }) => type === "turn.started");
    expect(turn.data.game.id).toBe(seen.games.waitsOnBen);

    await cy.ok("POST", `/v1/games/${seen.games.invited}/join`);
    const waitsOnBen = new TestGame(seen.games.waitsOnBen, [ada, ben]);
    expect((await waitsOnBen.play()).status).toBe("finished");
    await new TestGame(seen.games.long, [ada, cy]).move();
    expect(await statusOf(cy, "timedOut")).toBe("playing");
    await world.pass(8 * DAY);
    expect(await statusOf(cy, "lobby")).toBe("cancelled");
    expect(await statusOf(cy, "timedOut")).toBe("finished");
    expect(await check(world.services, quietly)).toMatchObject({ games: 12, faults: [] });
  });
});
