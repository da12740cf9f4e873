import { expect, test } from "vitest";
import { LANGUAGES } from "#messages/languages";
import { NOTICES } from "#messages/loaders";
import { exportData } from "../../../../api/operator/backup/export.ts";
import { importData } from "../../../../api/operator/backup/import.ts";
import { closestOf } from "../../../../messages/fallback.ts";
import { seat, signUpPlayers } from "../../../kit/games.ts";
import { createMailWorld } from "../../../kit/mail.ts";
import { startPushService } from "../../../kit/push-service.ts";
import { startReceiver } from "../../../kit/receiver.ts";
import { createWorld } from "../../../kit/world.ts";

const TAGS = LANGUAGES.map(({ tag }) => tag);

/** Each language with the next, so that two readers differ wherever there are two catalogues. */
const PAIRS = TAGS.map((tag, index) => [tag, TAGS[(index + 1) % TAGS.length]]);

test("a language is kept as its canonical tag, and only its player sees it", async () => {
  const { api } = await createWorld("embedded");
  expect((await api.read("/v1/server")).languages).toEqual(TAGS);
  const { player } = await api.ok("POST", "/v1/players", { name: "Ana", language: " pt_br " });
  expect(player.language).toBe("pt-BR");
  expect(await api.read(`/v1/players/${player.id}`)).not.toHaveProperty("language");

  const ada = await api.signUp();
  expect((await ada.read("/v1/me")).language).toBeNull();
  await ada.ok("PATCH", "/v1/me", { language: "DE" });
  await ada.ok("PATCH", "/v1/me", { name: "Adele" });
  for (const language of ["", "German", "de-", "de DE", "<b>", 7]) {
    expect((await ada.patch("/v1/me", { language })).status, String(language)).toBe(422);
  }
  expect((await ada.read("/v1/me")).language).toBe("de");
  expect((await ada.ok("PATCH", "/v1/me", { language: null })).language).toBeNull();
});

test("a tag without a catalogue falls back by its language, then to English", () => {
  const catalogues = ["en", "en-XA", "de", "pt-BR", "zh-Hant", "zh"].map((tag) => ({ tag }));
  const wanted = ["de-AT", "pt-PT", "zh-Hant-TW", "zh-CN", "en-US", "dsb"];
  const found = wanted.map((tag) => closestOf(catalogues, tag));
  expect(found).toEqual(["de", "pt-BR", "zh-Hant", "zh", "en", "en"]);
});

test.each(PAIRS)("at one table, one player is told in %s and the other in %s", async (...tags) => {
  const world = await createWorld("embedded");
  const players = await signUpPlayers(world.api);
  const chats = [await startReceiver(), await startReceiver()];
  const names = ["Ada", "Ben"];
  for (const [index, { url }] of chats.entries()) {
    await players[index].ok("PATCH", "/v1/me", { name: names[index], language: tags[index] });
    await players[index].ok("POST", "/v1/webhooks", {
      url,
      format: "ntfy",
      events: ["game.finished"],
    });
  }
  const game = await seat(players.slice(0, 2));
  await players[1].ok("POST", `/v1/games/${game.id}/resign`);
  await world.settle();

  for (const [index, key] of ["lineYouWon", "lineYouLost"].entries()) {
    const m = await NOTICES[tags[index]]();
    const line = m[key]({ opponentCount: 1, opponents: names[1 - index] });
    expect(String(chats[index].received[0].bytes)).toContain(
      m.nameThenLine({ name: names[index], line }),
    );
  }
});

test.each(PAIRS)(
  "a webhook's %s goes before its owner's %s, until it is removed",
  async (own, owners) => {
    const [world, push] = [await createWorld("embedded"), await startPushService()];
    const ada = await world.api.signUp();
    await ada.ok("PATCH", "/v1/me", { language: owners });
    const webhook = await ada.ok("POST", "/v1/webhooks", {
      ...push.subscription,
      language: own.toUpperCase(),
    });
    const path = `/v1/webhooks/${webhook.id}`;
    const first = await ada.ok("POST", `${path}/ping`);
    await world.settle();
    expect((await ada.ok("PATCH", path, { delaySeconds: 1 })).language).toBe(own);
    expect((await ada.ok("PATCH", path, { language: null })).language).toBeNull();
    await ada.ok("POST", `${path}/ping`);
    await world.settle();

    const lines = [
      (await NOTICES[own]()).lineTestWorks(),
      (await NOTICES[owners]()).lineTestWorks(),
    ];
    expect(push.messages().map(({ body }) => body.toLowerCase())).toEqual(
      lines.map((line) => line.toLowerCase()),
    );
    expect((await ada.read(`${path}/deliveries/${first.id}`)).body).toBe(push.plaintexts()[0]);
  },
);

test("a push names a wild in its reader's language, and keeps it as it is in the data", async () => {
  const [world, push] = [await createWorld("embedded"), await startPushService()];
  const ada = await world.api.signUp();
  await ada.ok("POST", "/v1/webhooks", { ...push.subscription, language: "es", delaySeconds: 0 });
  const withWild = () => push.messages().find(({ cards }) => cards?.includes("wild"));
  for (let games = 0; games < 20 && !withWild(); games++) {
    await seat([ada], { bots: ["easy"] });
    await world.settle();
  }
  expect(withWild().body).toContain("comodín");
  expect(withWild().body).not.toContain("wild");
});

test.each(TAGS)("codes and notifications are mailed in %s", async (language) => {
  const [world, m] = [await createMailWorld(), await NOTICES[language]()];
  const ada = await world.api.signUp();
  await ada.ok("PATCH", "/v1/me", { language });
  await world.confirm(ada, "ada@example.com");
  await world.signIn("ada@example.com");
  const { id } = await ada.ok("POST", "/v1/webhooks", { format: "email" });
  await ada.ok("POST", `/v1/webhooks/${id}/ping`);

  expect((await world.newestMail()).text).toContain(m.mailFooter());
  expect(world.smtp.received.map(({ subject }) => subject)).toEqual([
    m.codeMailSubject({ purpose: "confirm" }),
    m.codeMailSubject({ purpose: "signIn" }),
    m.mailSubject({ topic: "test" }),
  ]);
  for (const { header, html } of world.smtp.received) {
    expect(header("content-language")).toBe(language);
    expect(html).toContain(`<html lang="${language}" dir="`);
  }
});

test("an export keeps the languages of a player and of a webhook", async () => {
  const [from, to] = [
    await createWorld("embedded", {}, "from"),
    await createWorld("embedded", {}, "to"),
  ];
  const [ada, { url }] = [await from.api.signUp(), await startReceiver()];
  await ada.ok("PATCH", "/v1/me", { language: "pt-BR" });
  const { id } = await ada.ok("POST", "/v1/webhooks", { url, language: "fr" });
  const pieces = [];
  await exportData(
    from.services,
    async (text) => pieces.push(text),
    () => {},
  );
  await importData(
    to.services,
    {
      text: async function* () {
        yield* pieces;
      },
    },
    () => {},
  );
  expect((await ada.at(to.api).read("/v1/me")).language).toBe("pt-BR");
  expect((await ada.at(to.api).read(`/v1/webhooks/${id}`)).language).toBe("fr");
});
