import { describe, expect, test } from "vitest";
import { outcome } from "../../../kit/client.ts";
import { startGame } from "../../../kit/games.ts";
import { ADAPTERS, itemsOf } from "../../../kit/tables.ts";
import { createWorld } from "../../../kit/world.ts";

const NAMED = '{"name":"Zoë"}';
const utf16 = () => Buffer.from(`\ufeff${NAMED}`, "utf16le");

describe.each(ADAPTERS)("requests as people send them, on the %s table", (adapter) => {
  test("a body may have any Content-Type, a byte-order mark, or be UTF-16", async () => {
    const { api } = await createWorld(adapter);
    const form = { "Content-Type": "application/x-www-form-urlencoded" };
    for (const body of [NAMED, `\ufeff${NAMED}\r\n`, utf16(), utf16().swap16()]) {
      for (const headers of [{}, form]) {
        expect((await api.ok("POST", "/v1/players", body, headers)).player.name).toBe("Zoë");
      }
    }
  });

  test.each([
    ["Latin-1", Buffer.from(NAMED, "latin1")],
    ["UTF-16 without a mark", Buffer.from('{"name":"Ada"}', "utf16le")],
    ["UTF-32", Buffer.from(Uint32Array.from(`\ufeff${NAMED}`, (c) => c.codePointAt(0)).buffer)],
  ])("a body in %s is refused for its encoding", async (_, body) => {
    const answer = await (await createWorld(adapter)).api.post("/v1/players", body);
    expect(outcome(answer)).toBe("400 malformed_body");
    expect(answer.body.detail).toMatch(/encoding.*Send it as UTF-8/);
  });

  test("a bad token is reported before a bad body", async () => {
    const stranger = (await createWorld(adapter)).api.as("wrong");
    for (const body of ["{", Buffer.from([0xff]), " ".repeat(17 * 1024)])
      expect(outcome(await stranger.post("/v1/games", body))).toBe("401 unauthorized");
  });

  test("null leaves a field out, except where it has a meaning", async () => {
    const ada = await (await createWorld(adapter)).api.signUp();
    const nulls = {
      players: null,
      bots: null,
      rules: { deck: null },
      entropy: null,
      turnTimeoutSeconds: null,
    };
    const game = await ada.ok("POST", "/v1/games", nulls);
    expect([game.seats.length, game.rules.deck.wild, game.turnTimeoutSeconds]).toEqual([
      2,
      4,
      null,
    ]);
  });

  test("cards may be strings, in any case and order", async () => {
    const game = await startGame((await createWorld(adapter)).api);
    const spellings = new Set();
    await game.play(
      () => spellings.has("Wild") && spellings.has("descending"),
      ({ you: { legalMoves } }) => {
        const move = legalMoves.find(
          ({ cards = [] }) => cards[0] === "wild" || cards[0] < cards[1],
        );
        if (move) spellings.add(move.cards[0] === "wild" ? "Wild" : "descending");
        const cards = move?.cards.map((card) => String(card).replace("w", "W")).reverse();
        return move ? { ...move, cards } : legalMoves[0];
      },
    );
    expect(spellings.size).toBe(2);
  });

  test("bad input gets the problem that names it, and changes nothing", async () => {
    const world = await createWorld(adapter);
    const game = await startGame(world.api);
    const { mover } = await game.turn();
    const before = await itemsOf(world.table);
    const bodies = {
      "400 malformed_body": [
        "{",
        "{'type':'draw'}",
        "type=draw",
        '{"type":"draw"} x',
        Buffer.from([0x7b, 0xff, 0x7d]),
      ],
      "413 body_too_large": [`{"type":"draw"${" ".repeat(16 * 1024)}}`],
      "422 invalid_request": [
        ...["", "null", "[]", "7", '"draw"', "[".repeat(8000) + "]".repeat(8000)],
        ...['{"type":"draw","__proto__":{}}', '{"type":"play","cards":[1e999]}'],
        ...[[], 5, [0], [1.5], ["five"], [null], [[1]]].map((cards) => ({ type: "play", cards })),
        { type: "draw", cards: [1] },
        { type: "draw", expectedVersion: "5" },
      ],
    };
    for (const [expected, list] of Object.entries(bodies)) {
      for (const body of list) {
        expect(
          outcome(await mover.post(`${game.path}/moves`, body)),
          String(body).slice(0, 40),
        ).toBe(expected);
      }
    }
    for (const id of [
      "%00",
      "%",
      "%F0%9F%82%A1",
      "x".repeat(3000),
      "..%2F..",
      "__proto__",
      `${game.id}%20`,
    ]) {
      for (const path of [`/v1/games/${id}`, `/v1/games/${id}/events`, `/v1/webhooks/${id}`]) {
        expect(outcome(await mover.get(path)), path).toBe("404 not_found");
      }
    }
    for (const query of [
      "limit=0",
      "limit=101",
      "limit=ten",
      "cursor=%00",
      "cursor=e30",
      `cursor=${"A".repeat(3000)}`,
      "filter=mine",
    ]) {
      const { body } = await mover.get(`/v1/me/games?${query}`);
      expect(body.errors, query).toMatchObject([{ pointer: `/${query.split("=")[0]}` }]);
    }
    expect(await itemsOf(world.table)).toEqual(before);
  });

  test("an unknown field is refused by name", async () => {
    const game = await startGame((await createWorld(adapter)).api);
    const { body } = await game.players[0].post(`${game.path}/moves`, {
      type: "draw",
      expectedVerison: 5,
    });
    expect(body.errors).toMatchObject([{ pointer: "/expectedVerison" }]);
    expect(body.detail).toContain('"expectedVerison"');
  });
});
