import { expect, test } from "vitest";
import { seat, signUpPlayers } from "../../../kit/games.ts";
import { createWorld } from "../../../kit/world.ts";

async function table(settings = {}) {
  const { api } = await createWorld();
  const [ada, ben, cy, di] = await signUpPlayers(api, 4);
  const game = await seat([ada, ben], { players: 3, ...settings });
  const { inviteCode } = await game.view();
  const why = async (player, code = "") => {
    const { status, body } = await player.get(game.path + (code && `?inviteCode=${code}`));
    expect(status).toBe(404);
    return body.invitation;
  };
  const report = async (player, codes = {}) => {
    const body = { playerId: ada.id, gameId: game.id, text: "Rude", ...codes };
    return (await player.post("/v1/reports", body)).status;
  };
  return { ada, ben, cy, di, game, inviteCode, why, report };
}

test("a dead invitation says why, but only to someone who was let in", async () => {
  const { ada, ben, cy, di, game, inviteCode, why } = await table();
  await ada.ok("PUT", `${game.path}/seats/1`, { invite: cy.id });
  await cy.ok("POST", `${game.path}/leave`);
  expect([await why(ben), await why(cy), await why(di, inviteCode)]).toEqual([
    "removed",
    "declined",
    "replaced",
  ]);
  for (const place of [1, 2]) await ada.ok("PUT", `${game.path}/seats/${place}`, { bot: "easy" });
  expect(await why(di, inviteCode)).toBe("started");
  expect([await why(di), await why(di, "guess")]).toEqual([undefined, undefined]);
});

test("whoever was offered a seat learns that the offer has ended, and can report the game", async () => {
  const { ben, cy, di, game, why, report } = await table({ players: 2 });
  await ben.ok("PUT", `${game.path}/seats/1`, { invite: cy.id });
  await ben.ok("PUT", `${game.path}/seats/1`, {});
  expect([await why(cy), await why(di)]).toEqual(["offerEnded", undefined]);
  expect([await report(cy), await report(di)]).toEqual([201, 422]);
});

test("an invitation to a cancelled game says so", async () => {
  const { ada, di, game, inviteCode, why } = await table();
  await ada.ok("POST", `${game.path}/leave`);
  expect(await why(di, inviteCode)).toBe("cancelled");
});

test("a public game tells only the removed guest that they were removed", async () => {
  const { ada, ben, cy, game } = await table({ visibility: "public" });
  await ada.ok("PUT", `${game.path}/seats/1`, {});
  expect((await ben.read(game.path)).removed).toBe(true);
  expect((await cy.read(game.path)).removed).toBeUndefined();
});

test("a game can be reported by its links, and after a removal", async () => {
  const { ada, ben, cy, di, game, inviteCode, report } = await table();
  const { watchCode } = await ada.ok("POST", `${game.path}/watch-link`);
  expect([await report(cy, { inviteCode }), await report(di, { watchCode })]).toEqual([201, 201]);
  expect(await report(di, { inviteCode: "guess", watchCode: "guess" })).toBe(422);
  await ada.ok("PUT", `${game.path}/seats/1`, {});
  expect([await report(ben), await report(di, { inviteCode })]).toEqual([201, 201]);
});
