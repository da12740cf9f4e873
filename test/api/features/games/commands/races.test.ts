import { once } from "node:events";
import { createServer, request } from "node:http";
import { buffer } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import { forThisTest } from "../../../../kit/cleanup.ts";
import { keyed, outcome } from "../../../../kit/client.ts";
import { startDynalite } from "../../../../kit/dynalite.ts";
import { greedyMove, signUpPlayers, startGame } from "../../../../kit/games.ts";
import { startTestServer } from "../../../../kit/server.ts";
import { ADAPTERS } from "../../../../kit/tables.ts";

/** Passes calls on to DynamoDB, and loses the answer to each put of a commit that succeeds. */
async function startLossyProxy(port: number) {
  const proxy = { endpoint: "", lost: 0 };
  const server = createServer(async (incoming, outgoing) => {
    const body = await buffer(incoming);
    const onward = request({ host: "127.0.0.1", port, method: "POST", headers: incoming.headers });
    const [answer] = await once(onward.end(body), "response");
    const bytes = await buffer(answer);
    if (answer.statusCode === 200 && JSON.parse(body).Item?.pk.S.startsWith("game#")) {
      proxy.lost++;
      outgoing.destroy();
    } else outgoing.writeHead(answer.statusCode, answer.headers).end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return Object.assign(proxy, { endpoint: `http://127.0.0.1:${server.address().port}` });
}

async function twoServers({ lossy }) {
  const { port, environment } = await forThisTest(startDynalite());
  const proxy = lossy ? await startLossyProxy(port) : null;
  const shared = {
    ...environment,
    MATCHEM_PUBLIC_URL: "https://cards.example.com",
    ...(proxy && { AWS_ENDPOINT_URL_DYNAMODB: proxy.endpoint }),
  };
  if (proxy) onTestFinished(() => expect(proxy.lost).toBeGreaterThan(0));
  return [await startTestServer(shared), await startTestServer(shared)];
}

const SETUPS = {
  embedded: { "one embedded server": async () => [await startTestServer()] },
  dynamodb: {
    "two servers on one table": () => twoServers({ lossy: false }),
    "two servers whose successful puts lose their answers": () => twoServers({ lossy: true }),
  },
};

function tally(answers) {
  const counts = {};
  for (const text of answers.map(outcome)) counts[text] = (counts[text] ?? 0) + 1;
  return counts;
}

const setups = ADAPTERS.flatMap((adapter) => Object.entries(SETUPS[adapter]));

describe.each(setups)("races, with %s", (_, startServers) => {
  async function start() {
    const servers = await startServers();
    const twenty = (playerAt, ...post) =>
      Promise.all(
        Array.from({ length: 20 }, (_, index) =>
          playerAt(index)
            .at(servers[index % servers.length].api)
            .post(...post),
        ),
      );
    return { api: servers[0].api, twenty };
  }

  async function raceMove(change, headers = {}) {
    const { api, twenty } = await start();
    const game = await startGame(api);
    const { mover, game: seen } = await game.turn();
    const move = { ...greedyMove(seen), ...change };
    const answers = await twenty(() => mover, `${game.path}/moves`, move, headers);
    expect((await game.events()).slice(seen.version)).toMatchObject([{ type: "cardsPlayed" }]);
    return answers;
  }

  test("twenty copies of a move with expectedVersion give one 200", async () => {
    expect(tally(await raceMove({}))).toEqual({ 200: 1, "409 version_conflict": 19 });
  });

  test("twenty copies under one key give one move and twenty equal answers", async () => {
    const answers = await raceMove({ expectedVersion: undefined }, keyed("once"));
    expect(tally(answers)).toEqual({ 200: 20 });
    expect(new Set(answers.map(({ text }) => text)).size).toBe(1);
    expect(answers.filter(({ headers }) => !headers.has("idempotent-replayed"))).toHaveLength(1);
  });

  test("twenty copies of a new game under one key make one game", async () => {
    const { api, twenty } = await start();
    const ada = await api.signUp();
    const answers = await twenty(() => ada, "/v1/games", { bots: ["normal"] }, keyed("once"));
    expect(tally(answers)).toEqual({ 201: 20 });
    expect(new Set(answers.map(({ text }) => text)).size).toBe(1);
  });

  test("twenty joiners fill exactly the free seats, and one hand is dealt", async () => {
    const { api, twenty } = await start();
    const [ada, ...joiners] = await signUpPlayers(api, 21);
    const { id } = await ada.ok("POST", "/v1/games", { players: 4, visibility: "public" });
    const answers = await twenty((index) => joiners[index], `/v1/games/${id}/join`);
    expect(tally(answers)).toEqual({ 200: 3, "409 game_full": 17 });
    expect(answers.flatMap(({ body }) => body.you?.seat ?? []).sort()).toEqual([1, 2, 3]);
    const { events } = await ada.read(`/v1/games/${id}/events`);
    expect(events.filter(({ type }) => type === "handDealt")).toHaveLength(1);
  });
});
