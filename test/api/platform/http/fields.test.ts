import { expect, test } from "vitest";
import { outcome } from "../../../kit/client.ts";
import { seat } from "../../../kit/games.ts";
import { createWorld } from "../../../kit/world.ts";

async function signedUp() {
  const world = await createWorld();
  return { world, ada: await world.api.signUp("Ada") };
}

test("a listed value is taken in any case, and a blank name as none", async () => {
  const { ada } = await signedUp();
  const rules = { deck: { 1: 12, 2: 12, Wild: 3 }, drawRule: "ANYTIME" };
  const game = await ada.ok("POST", "/v1/games", {
    bots: ["Normal "],
    visibility: "Public",
    name: " ",
    rules,
  });
  expect(game).toMatchObject({
    seats: [{}, { bot: "normal" }],
    visibility: "public",
    name: null,
    rules: { deck: { 1: 12, 2: 12, wild: 3 }, drawRule: "anyTime" },
  });
  expect(outcome(await ada.get("/v1/me/games?filter=Finished"))).toBe("200");
});

test("what can't be meant in only one way is refused, with its cause", async () => {
  const { ada } = await signedUp();
  const refusal = async (body) => (await ada.post("/v1/games", body)).body.detail;
  expect(await refusal({ bots: ["Normale"] })).toContain("Give one of: easy, normal, hard.");
  expect(await refusal({ rules: { deck: { 1: 12, 2: 12, wild: 1, Wild: 3 } } })).toContain(
    'no field "Wild"',
  );
  expect((await ada.patch("/v1/me", { name: "" })).body.detail).toContain(
    "A name has 1 to 40 characters.",
  );
});

test("a line break in talk becomes a space", async () => {
  const { ada } = await signedUp();
  const { path } = await seat([ada], { players: 2 });
  const { text } = await ada.ok("POST", `${path}/messages`, { text: "Good\r\nluck,\u2028all\n" });
  expect(text).toBe("Good luck, all");
});

test.each([
  ["2030-01-10T18:00Z", "18:00:00.000Z"],
  ["2030-01-10T18:00:00+0100", "17:00:00.000Z"],
  ["2030-01-10 18:00 -01", "19:00:00.000Z"],
  ["2030-01-10t18:00:30.5z", "18:00:30.500Z"],
  ["2030-01-10T18:00:00+05:30", "12:30:00.000Z"],
])("the time %s is read as ISO 8601 means it", async (until, time) => {
  const { ada } = await signedUp();
  expect((await ada.ok("PUT", "/v1/me/vacation", { until })).until).toBe(`2030-01-10T${time}`);
});

test.each(["2030-01-10T18:00", "2030-01-10", "2030-01-32T18:00Z", "10/01/2030"])(
  "the time %s is refused, with an example",
  async (until) => {
    const { ada } = await signedUp();
    expect((await ada.put("/v1/me/vacation", { until })).body.detail).toContain(
      "Give a time with its zone",
    );
  },
);

test("a move's type is taken in any case", async () => {
  const { ada } = await signedUp();
  const { id, you } = await ada.ok("POST", "/v1/games", { bots: ["easy"] });
  const [move] = you.legalMoves;
  expect(
    outcome(await ada.post(`/v1/games/${id}/moves`, { ...move, type: move.type.toUpperCase() })),
  ).toBe("200");
});
