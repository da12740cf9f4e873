import { describe, expect, test } from "vitest";
import {
  banPlayer,
  check,
  endGame,
  newToken,
  readAudit,
  renamePlayer,
  unbanPlayer,
} from "../../../../api/operator/index.ts";
import { HOUR, iso, MINUTE, SECOND } from "../../../../api/platform/time.ts";
import { approvedCode, connectApp, redeem } from "../../../kit/apps.ts";
import { outcome } from "../../../kit/client.ts";
import { OPERATIONS, takesForm } from "../../../kit/contract.ts";
import { seat, signUpPlayers } from "../../../kit/games.ts";
import { createMailWorld } from "../../../kit/mail.ts";
import { addPasskey, signInByPasskey } from "../../../kit/passkeys.ts";
import { startReceiver } from "../../../kit/receiver.ts";
import { ADAPTERS } from "../../../kit/tables.ts";
import { withMethods } from "../../../kit/traces.ts";
import { START } from "../../../kit/world.ts";
import { fillPath } from "../../openapi/player-fixture.ts";
import { exportOf, importInto, quietly } from "../../operator/kit.ts";

const BANNED = "403 banned";

describe.each(ADAPTERS)("the operator, on the %s table", (adapter) => {
  async function withBen() {
    const world = await createMailWorld(adapter);
    const [ada, ben] = await signUpPlayers(world.api);
    const order = { player: "ben", reason: "Spam" };
    const ban = () => banPlayer(world.services, order, quietly);
    return { world, ada, ben, ban, unban: () => unbanPlayer(world.services, order, quietly) };
  }

  test("bans a player from every route but the one that deletes their account", async () => {
    const { ben, ban } = await withBen();
    await ban();
    const answers = {};
    for (const { operationId, method, path } of OPERATIONS.filter((one) => !takesForm(one))) {
      if (operationId !== "deleteMe")
        answers[operationId] = outcome(
          await ben.request(
            method,
            fillPath(path, () => ben.id),
          ),
        );
    }
    expect(Object.entries(answers).filter(([, answer]) => answer !== BANNED)).toEqual([]);
    expect(outcome(await ben.delete("/v1/me"))).toBe("204");
  });

  test("shuts every way in, in a restored backup too, and opens them again", async () => {
    const { world, ben, ban, unban } = await withBen();
    const { api } = world;
    await world.confirm(ben, "ben@example.com");
    const { authenticator } = await addPasskey(ben);
    const app = await connectApp(ben);
    const approved = await approvedCode(ben);
    const { code } = await ben.ok("POST", "/v1/me/sign-in-links");
    const tries = async () =>
      [
        await ben.get("/v1/me"),
        await app.get("/v1/me"),
        await signInByPasskey(api, authenticator),
        await api.post("/v1/sign-in/link", { code }),
      ].map(outcome);
    await ban();
    expect(await tries()).toEqual(Array(4).fill(BANNED));
    expect(outcome(await redeem(api, approved))).toBe("400 invalid_grant");
    const mailed = world.smtp.received.length;
    await api.ok("POST", "/v1/sign-in/email", { address: "ben@example.com" });
    await world.pass(MINUTE);
    expect(world.smtp.received).toHaveLength(mailed);

    const copy = await createMailWorld(adapter);
    await importInto(copy, (await exportOf(world)).text);
    expect(outcome(await ben.at(copy.api).get("/v1/me"))).toBe(BANNED);
    await unban();
    expect(await tries()).toEqual(["200", "200", "201", "201"]);
  });

  test("takes a banned player out of all their games, and tells them nothing more", async () => {
    const { world, ada, ben, ban } = await withBen();
    const receiver = await startReceiver();
    await ben.ok("POST", "/v1/webhooks", { url: receiver.url });
    const running = await seat([ada, ben]);
    const bens = await ben.ok("POST", "/v1/games", {
      visibility: "public",
      players: 3,
      invite: [ada.id],
    });
    const adas = await ada.ok("POST", "/v1/games", { invite: [ben.id] });
    await world.runTasks();
    // No list has this one yet, so a later pass must find it.
    const late = await seat([ada, ben]);
    expect(await ban()).toMatchObject({ changed: true, gamesLeft: 3 });
    await world.pass(MINUTE);

    for (const game of [running, late])
      expect(await game.view()).toMatchObject({ status: "finished", winner: 0 });
    expect((await ada.read(`/v1/games/${bens.id}`)).cancelReason).toBe("operator");
    expect((await ada.read(`/v1/games/${adas.id}`)).seats[1].invited).toBeNull();
    expect([await ada.all("/v1/games"), await ada.all("/v1/me/games?filter=invited")]).toEqual([
      [],
      [],
    ]);
    expect(outcome(await ada.post("/v1/games", { invite: [ben.id] }))).toBe("422 invalid_request");
    expect(await ada.all("/v1/me/opponents")).toEqual([]);
    expect(receiver.received).toEqual([]);
    expect((await check(world.services, quietly)).faults).toEqual([]);
  });

  test("leaves one line for each change, and an unbanned player's new games alone", async () => {
    const { world, ada, ben, ban, unban } = await withBen();
    const changes = [];
    for (const step of [ban, ban, unban, unban]) {
      changes.push((await step()).changed);
      await world.pass(SECOND);
    }
    expect(changes).toEqual([true, false, true, false]);
    expect(await readAudit(world.services)).toMatchObject([
      { action: "ban", playerId: ben.id, reason: "Spam" },
      { action: "unban", playerId: ben.id },
    ]);
    const game = await seat([ada, ben]);
    await world.pass(HOUR);
    expect((await game.view()).status).toBe("playing");
  });

  test.each([
    [
      "ban",
      (services, { ben }) => banPlayer(services, { player: ben.id, reason: "Spam" }, quietly),
    ],
    [
      "rename",
      (services, { ben }) => renamePlayer(services, { player: ben.id, name: "Kim" }, quietly),
    ],
    ["token", (services, { ben }) => newToken(services, { player: ben.id }, quietly)],
    ["end", (services, { game }) => endGame(services, game.id, undefined)],
  ])(
    "keeps the line of a %s that a crash cuts short, and says that it was",
    async (action, command) => {
      const { world, ada, ben } = await withBen();
      const game = await seat([ada, ben]);
      let dead = false;
      // The change itself is the last write that lands.
      async function put(item, options) {
        if (dead) throw new Error("The process has died.");
        dead = item.pk !== "audit";
        return world.table.put(item, options);
      }
      const { services } = world.newProcess({ table: withMethods(world.table, { put }) });
      await expect(command(services, { ben, game })).rejects.toThrow("died");
      expect(await readAudit(world.services)).toMatchObject([
        { action, at: iso(START), interrupted: true },
      ]);
    },
  );

  test("renames a player, who can't put another name into their finished games", async () => {
    const { world, ada, ben } = await withBen();
    const game = await seat([ada, ben]);
    await ben.ok("POST", `${game.path}/resign`);
    await world.settle();
    await renamePlayer(world.services, { player: ben.id, name: "Player" }, quietly);
    await ben.ok("PATCH", "/v1/me", { name: "Rude" });
    await world.pass(5 * MINUTE);
    expect((await game.view()).seats[1].player.name).toBe("Player");
  });

  test("ends a game, and tells its host too, but leaves a result alone", async () => {
    const { world, ada, ben } = await withBen();
    const receiver = await startReceiver();
    await ada.ok("POST", "/v1/webhooks", { url: receiver.url, events: ["game.cancelled"] });
    const [game, finished] = [await seat([ada, ben], { rated: true }), await seat([ada, ben])];
    await ben.ok("POST", `${finished.path}/resign`);
    const end = (id) => endGame(world.services, id, undefined);
    expect([await end(game.id), await end(game.id)]).toMatchObject([
      { changed: true },
      { changed: false },
    ]);
    await expect(end(finished.id)).rejects.toThrow("its result stands");
    await expect(end("nothing")).rejects.toThrow("no game");
    await world.settle();
    const ended = { id: game.id, status: "cancelled", cancelReason: "operator", winner: null };
    expect(await game.view()).toMatchObject(ended);
    expect(await ben.all("/v1/me/games?filter=cancelled")).toMatchObject([ended]);
    expect(receiver.types()).toEqual(["game.cancelled"]);
    expect(await readAudit(world.services)).toEqual([
      { action: "end", gameId: game.id, at: expect.any(String) },
    ]);
    expect((await check(world.services, quietly)).faults).toEqual([]);
  });
});
