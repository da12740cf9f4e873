import { describe, expect, test } from "vitest";
import { commitKey } from "../../../../../api/features/games/log/commit.ts";
import { gameLog } from "../../../../../api/features/games/log/game-log.ts";
import { outcome } from "../../../../kit/client.ts";
import { greedyMove, startGame } from "../../../../kit/games.ts";
import { ADAPTERS, itemsOf } from "../../../../kit/tables.ts";
import { createWorld } from "../../../../kit/world.ts";

describe.each(ADAPTERS)("a game's log, on the %s table", (adapter) => {
  async function longGame() {
    const world = await createWorld(adapter);
    const game = await startGame(world.api, { rules: { handsToWin: 5 } });
    const seen = await game.play(({ version }) => version > 45);
    const commits = (await itemsOf(world.table)).filter(({ pk }) => pk === `game#${game.id}`);
    const coldMover = () => game.players[seen.you.seat].at(world.newProcess().api);
    return { world, game, seen, commits, coldMover };
  }

  test.each([
    ["of another format", { snapshotFormat: 999, snapshot: "{}" }],
    ["that is broken", { snapshot: "{" }],
  ])("a snapshot %s is passed over, and the log replayed", async (_, damage) => {
    const { world, game, seen, commits, coldMover } = await longGame();
    const snapshots = commits.filter(({ snapshot }) => snapshot);
    expect(snapshots).toHaveLength(2);
    for (const item of snapshots) await world.table.update(item, damage);
    expect(await coldMover().read(game.path)).toEqual(seen);
    expect(outcome(await coldMover().post(`${game.path}/moves`, greedyMove(seen)))).toBe("200");
  });

  test("a substitute sees the present deal, though an older snapshot doesn't say when it was", async () => {
    const { world, game, coldMover } = await longGame();
    await game.play(({ hand }) => hand.number === 3);
    const substitute = await world.api.signUp("Cy");
    await game.players[0].ok("PUT", `${game.path}/seats/0`, { invite: substitute.id });
    const { state, secrets, receipts } = await gameLog(world.services).load(game.id);
    const old = {
      state: { ...state, hand: { ...state.hand, since: undefined } },
      secrets,
      receipts,
    };
    await world.table.update(commitKey(game.id, state.version), {
      snapshotFormat: 3,
      snapshot: JSON.stringify(old),
    });
    const cold = substitute.at(coldMover());
    const { you } = await cold.ok("POST", `${game.path}/join`);
    const { events } = await cold.read(`${game.path}/events?after=${state.hand.since - 2}`);
    const deals = events.filter(({ type, cards }) => type === "handDealt" && cards);
    expect([you.seat, deals.map(({ hand }) => hand)]).toEqual([0, [3]]);
  });

  test("a warm process neither answers nor refuses from its cache alone", async () => {
    const { game, seen, coldMover } = await longGame();
    const { game: after } = await coldMover().ok("POST", `${game.path}/moves`, greedyMove(seen));
    const next = await game.players[after.turn.seat].at(coldMover()).read(game.path);
    expect(
      outcome(await game.players[after.turn.seat].post(`${game.path}/moves`, greedyMove(next))),
    ).toBe("200");

    const { mover, game: before } = await game.turn();
    const elsewhere = mover.at(coldMover());
    const moved = await elsewhere.ok("POST", `${game.path}/moves`, greedyMove(before));
    expect(await mover.read(game.path)).toEqual(moved.game);
  });

  test("an unreadable commit is a 500 that tells nothing, and a log line that names the item", async () => {
    const { world, game, commits, coldMover } = await longGame();
    const last = commits.at(-1);
    await world.table.update(last, { data: `${last.data.slice(0, -1)} secret cards` });
    const answer = await coldMover().get(game.path);
    expect(outcome(answer)).toBe("500 internal");
    expect(answer.text).not.toMatch(/JSON|item|secret/);
    const line = world.log.at(-1);
    expect(line.requestId).toBe(answer.headers.get("x-request-id"));
    expect(line.error).toContain(`${last.pk} / ${last.sk}`);
    expect(line.error).not.toContain("secret cards");
  });
});
