import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";
import { RUNNERS } from "../../../../../api/platform/jobs/runners.ts";
import { forThisTest } from "../../../../kit/cleanup.ts";
import { startDynalite } from "../../../../kit/dynalite.ts";
import { greedyMove, seat, signUpPlayers } from "../../../../kit/games.ts";
import { eventually, startReceiver } from "../../../../kit/receiver.ts";
import { startTestServer } from "../../../../kit/server.ts";
import { ADAPTERS } from "../../../../kit/tables.ts";

/** A player that does nothing but answer its verified webhooks. */
async function becomeBot(player, failures) {
  const receiver = await startReceiver();
  const { secret } = await player.ok("POST", "/v1/webhooks", { url: receiver.url });
  async function act({ body, headers }) {
    const { type, data } = new Webhook(secret).verify(body, headers);
    if (type !== "turn.started") return;
    for (let { game } = data; game.turn?.number === data.game.turn.number; ) {
      ({ game } = await player.ok("POST", `/v1/games/${game.id}/moves`, greedyMove(game)));
    }
  }
  receiver.answer = (response, received) => {
    response.end();
    act(received).catch((error) => failures.push(error));
  };
  return receiver;
}

const SETUPS = {
  embedded: ["one embedded server", 3, async () => [await startTestServer()]],
  dynamodb: [
    "two servers on one table",
    1,
    async () => {
      const { environment } = await forThisTest(startDynalite());
      return [await startTestServer(environment), await startTestServer(environment)];
    },
  ],
};

test.each(ADAPTERS.map((adapter) => SETUPS[adapter]))(
  "with %s, two bots that act only on webhooks finish a game, told once a turn",
  async (_, handsToWin, start) => {
    const servers = await start();
    const players = [await servers[0].api.signUp(), await servers.at(-1).api.signUp("Ben")];
    const failures = [];
    const receivers = [
      await becomeBot(players[0], failures),
      await becomeBot(players[1], failures),
    ];
    // Small hands, since the shuffle here is a real one, and a long game would only repeat itself.
    const game = await seat(players, { rules: { handsToWin, handTurnLimit: 20 } });
    await eventually(() => {
      expect(failures).toEqual([]);
      for (const receiver of receivers) expect(receiver.ofType("game.finished")).toHaveLength(1);
    });

    const { events } = await players[0].read(`${game.path}/record`);
    const plays = events.filter(({ type }) => type === "cardsPlayed");
    const told = receivers
      .flatMap((receiver) => receiver.ofType("turn.started"))
      .map(({ json }) => json.data.game);
    expect(
      told.sort((a, b) => a.version - b.version).map(({ turn, you }) => [turn.number, you.seat]),
    ).toEqual(plays.map(({ seat }, index) => [index + 1, seat]));
  },
);

test("forty deliveries stuck on one receiver delay no other player's, and no move", async () => {
  const { api } = await startTestServer();
  const held = [];
  const [stuck, sound] = [
    await startReceiver((response) => held.push(response)),
    await startReceiver(),
  ];
  const [ada, ben] = await signUpPlayers(api);
  const { id } = await ada.ok("POST", "/v1/webhooks", { url: stuck.url });
  await ben.ok("POST", "/v1/webhooks", { url: sound.url });
  for (let count = 0; count < 40; count++) await ada.ok("POST", `/v1/webhooks/${id}/ping`);

  const game = await seat([ada, ben]);
  // It stops in Ben's turn, since a turn that is over before its delivery is not announced.
  await game.play(({ turn }) => turn.number > 2 && turn.seat === 1);
  await eventually(() => expect(sound.types()).toContain("turn.started"));

  // None of the stuck attempts has even ended yet.
  const deliveries = () => ada.all(`/v1/webhooks/${id}/deliveries`);
  expect((await deliveries()).flatMap(({ attempts }) => attempts)).toEqual([]);
  await eventually(() => expect(held).toHaveLength(RUNNERS.perDestination));
  stuck.answerWith(204);
  for (const response of held) response.end();
  await eventually(async () =>
    expect((await deliveries()).filter(({ status }) => status === "pending")).toEqual([]),
  );
  expect(stuck.ofType("ping")).toHaveLength(40);
});

test("an attempt that a stop cuts short isn't held against the receiver, and is made after the next start", async () => {
  const first = await startTestServer({}, undefined, { stopGraceMs: 0 });
  const receiver = await startReceiver(() => {});
  const ada = await first.api.signUp();
  const { id } = await ada.ok("POST", "/v1/webhooks", { url: receiver.url });
  await ada.ok("POST", `/v1/webhooks/${id}/ping`);
  await eventually(() => expect(receiver.received).toHaveLength(1));
  await first.stop();
  receiver.answerWith(204);
  const { api } = await startTestServer(first.environment);
  await eventually(async () =>
    expect(await ada.at(api).all(`/v1/webhooks/${id}/deliveries`)).toMatchObject([
      { status: "delivered", attempts: [{ statusCode: 204 }] },
    ]),
  );
});
