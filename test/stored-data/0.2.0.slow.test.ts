import { createECDH } from "node:crypto";
import { decrypt } from "http_ece";
import { describe, expect, test } from "vitest";
import { exampleAuthenticator } from "../../api/features/passkeys/example-authenticator.ts";
import { ratedGames, ratingJournal } from "../../api/features/ratings/ledger.ts";
import { storedRatings } from "../../api/features/ratings/rating.ts";
import { check, rebuild } from "../../api/operator/index.ts";
import { DAY, HOUR, MINUTE } from "../../api/platform/time.ts";
import { verify } from "../../engine/index.ts";
import { quietly } from "../api/operator/kit.ts";
import { outcome } from "../kit/client.ts";
import { TestGame } from "../kit/games.ts";
import { passkeyAssertion } from "../kit/passkeys.ts";
import { ADAPTERS, itemsOf } from "../kit/tables.ts";
import { faultsOf, itemsWith } from "../kit/traces.ts";
import { openRelease, readViews, repeatRequest, seenIn, signedBodies, tableOf } from "./kit.ts";

// 0.2.0/make.ts tells who is who. `seen.views` is what they saw when the server stopped, and
// `seen.settled` has the views that changed when the release then ran its jobs for ten minutes.

const seen = seenIn("0.2.0");
const SETTLING = 10 * MINUTE;
const pathOf = (game) => `/v1/games/${seen.games[game]}`;

/** Fields that the changelog says are gone. */
const REMOVED = ["adopted"];

/** Leaves out when a pending job did its work, in what order, and in how many revisions. */
function comparable(views) {
  const whileSettling = (text) =>
    /^\d{4}-.*Z$/.test(text) &&
    Date.parse(text) >= seen.now &&
    Date.parse(text) <= seen.now + SETTLING;
  return JSON.parse(JSON.stringify(views), (key, value) => {
    if (key === "revision" || REMOVED.includes(key)) return undefined;
    if (whileSettling(value)) return "while settling";
    // A row isn't written for a draw, but this one was written for a rename that followed a draw.
    if (value?.id === seen.games.renamedRunning && "yourTurn" in value)
      return { ...value, updatedAt: undefined };
    if (key === "body" && String(value).startsWith("{")) return comparable(JSON.parse(value));
    // A push with no delay of its own follows the default, which the changelog says has risen.
    if (value?.format === "webpush") return { ...value, delaySeconds: undefined };
    // A delivery's id begins with its time.
    if (value?.attempts && value.createdAt === "while settling")
      return { ...value, id: value.id.slice(-15) };
    if (key !== "items") return value;
    const changed = value.filter(({ updatedAt }) => updatedAt === "while settling");
    const inOrder = changed.toSorted((a, b) => a.id.localeCompare(b.id));
    return value.map((item) => (changed.includes(item) ? inOrder.shift() : item));
  });
}

/** Answers may gain fields. */
async function expectViews(world, wanted) {
  const views = await readViews(world, seen, Object.keys(wanted));
  const [today, then] = [comparable(views), comparable(wanted)];
  for (const name of Object.keys(wanted)) {
    expect({ view: today[name] }, name).toMatchObject({ view: then[name] });
    // A client that follows a game takes a lower revision for an older answer.
    expect(views[name].revision ?? 0, name).toBeGreaterThanOrEqual(seen.views[name].revision ?? 0);
  }
}

const SETTLED = Object.entries({ ...seen.views, ...seen.settled });

/** Whether a view shows the work of the ban, the block or the vacation whose jobs were still due. */
function followsDueJob([name, view]) {
  const games = Object.keys(seen.games).filter((game) =>
    /^half(Ban|Block)|^vacationDue/.test(game),
  );
  const ids = games.map((game) => seen.games[game]);
  const profiles = [seen.players.ada, seen.players.halfBanned].map(({ id }) => `/players/${id}`);
  const text = JSON.stringify([name, view, seen.views[name]]);
  return name in seen.settled && [...ids, ...profiles].some((id) => text.includes(id));
}

const FORMS = ADAPTERS.flatMap((adapter) => ["table", "export"].map((from) => [from, adapter]));

describe.each(FORMS)("0.2.0's %s, on %s storage", (from, adapter) => {
  const opened = () => openRelease("0.2.0", adapter, { from });

  /** An export holds no unread marks. */
  const kept = (views) =>
    Object.fromEntries(views.filter(([name]) => from === "table" || !name.endsWith("/unread")));

  async function settled() {
    const release = await opened();
    await release.world.pass(SETTLING);
    return release;
  }

  test("shows at once every view that no pending job changes", async () => {
    const untouched = Object.entries(seen.views).filter(([name]) => !(name in seen.settled));
    await expectViews((await opened()).world, kept(untouched));
  });

  test("finishes the renames and the deletion that were cut off, as the release would have", async () => {
    const { world } = await settled();
    await expectViews(world, kept(SETTLED.filter((view) => !followsDueJob(view))));
    for (const request of seen.keyedRequests)
      expect(comparable(await repeatRequest(world, request)), request.key).toMatchObject(
        comparable(request.repeat),
      );
    expect(await faultsOf(world)).toEqual([]);
  });

  test("finishes the ban, the block and the vacation", async () => {
    await expectViews((await settled()).world, kept(SETTLED.filter(followsDueJob)));
  });

  test("keeps nothing of deleted players, nor a name that the host replaced", async () => {
    expect(
      await itemsWith({ table: await tableOf("0.2.0", adapter) }, /Gus's words, not yet erased/),
    ).toHaveLength(1);
    const { world } = await settled();
    const gone = /Dora[ ']|Gus[ ']|(dora|gus)@example|Rex Rude|Vic Vulgar/;
    expect(await itemsWith(world, gone)).toEqual([]);
  });

  test("loses every name that a player has had when they are deleted", async () => {
    const { world, ada, renamed, organizer, leaver, halfRenamed } = await opened();
    const names = /(Wren|Olga|Lev|Hal) (First|Second|Third|Before|After)|Lev's parting words/;
    expect(await itemsWith(world, /Wren First/)).not.toEqual([]);
    for (const player of [renamed, organizer, leaver, halfRenamed])
      await player.ok("DELETE", "/v1/me");
    await world.pass(SETTLING);
    expect(await itemsWith(world, names)).toEqual([]);
    expect(verify(await ada.read(`${pathOf("acrossNames")}/record`)).ok).toBe(true);
    expect(await faultsOf(world)).toEqual([]);
  });

  test("lets its players in by every way that they had, and keeps out the rest", async () => {
    const { world, ...as } = await opened();
    const { api } = world;
    const { ada, ben, cy } = seen.players;
    async function signedIn(answer) {
      expect(outcome(answer)).toBe("201");
      return (await api.as(answer.body.token).read("/v1/me")).id;
    }
    const assertion = await passkeyAssertion(api, exampleAuthenticator(seen.passkey.seed));
    assertion.response.userHandle = seen.passkey.userHandle;
    expect(await signedIn(await api.post("/v1/sign-in/passkey", assertion))).toBe(ada.id);
    // The code must be the newest mail, so notifications that are due go first.
    await world.settle();
    expect(await signedIn(await world.signIn(seen.email))).toBe(ada.id);
    expect(await signedIn(await api.post("/v1/sign-in/link", { code: seen.signInCode }))).toBe(
      ada.id,
    );
    expect(await signedIn(await as.recoveryKey.post("/v1/sign-in/key"))).toBe(ada.id);
    expect(await signedIn(await as.ben.post("/v1/sign-in/key"))).toBe(ben.id);
    expect(await signedIn(await as.fromHost.post("/v1/sign-in/key"))).toBe(cy.id);

    expect(outcome(await as.reader.post("/v1/games"))).toBe("403 insufficient_scope");
    expect(outcome(await as.app.post("/v1/games"))).toBe("201");
    expect(outcome(await as.app.get("/v1/me/tokens"))).toBe("403 insufficient_scope");
    for (const who of ["deleted", "halfDeleted", "halfDeletedApp"])
      expect(outcome(await as[who].get("/v1/me")), who).toBe("401 unauthorized");
    for (const who of ["banned", "halfBanned"])
      expect(outcome(await as[who].get("/v1/me")), who).toBe("403 banned");
    const invitation = await as.blocked.post("/v1/games", { invite: [ada.id] });
    expect(outcome(invitation)).toBe("403 not_allowed");

    // Replacing a key ends the old one, though it began as a browser's token, and no program's.
    await as.bensDevice.ok("POST", "/v1/me/recovery-key");
    expect(outcome(await as.ben.get("/v1/me"))).toBe("401 unauthorized");
    await as.cy.ok("POST", "/v1/me/recovery-key");
    expect(outcome(await as.namedLikeHosts.get("/v1/me"))).toBe("200");
  });

  test("makes its pending deliveries, by webhook, push and email", async () => {
    const { world, sent } = await settled();
    const turns = signedBodies(sent, seen.webhook).filter(({ type }) => type === "turn.started");
    expect(turns.map(({ data }) => data.game.id)).toEqual([seen.games.waitsOnBen]);

    const privateKey = createECDH("prime256v1");
    privateKey.setPrivateKey(seen.push.privateKey, "base64url");
    const browser = { version: "aes128gcm", privateKey, authSecret: seen.push.auth };
    const pushes = sent.filter(({ url }) => url.endsWith("/push"));
    expect(
      pushes.map(({ body }) => JSON.parse(decrypt(Buffer.from(body), browser))),
    ).toContainEqual(
      expect.objectContaining({ type: "turn.started", gameId: seen.games.waitsOnAda }),
    );
    expect(new Headers(pushes[0].headers).get("Authorization")).toContain(seen.push.pushKey);

    expect(world.smtp.received).toContainEqual(
      expect.objectContaining({
        rcpt: [seen.email],
        text: expect.stringContaining("your game with Wren Third"),
      }),
    );
  });

  test("has the release's ratings to the last digit, also when they are rebuilt from nothing", async () => {
    const ratingsIn = async (table) =>
      (await itemsOf(table)).filter(storedRatings.match).map(({ pk, data }) => [pk, data]);
    const released = await ratingsIn(await tableOf("0.2.0", adapter));
    expect(released.length).toBeGreaterThan(5);
    const { world } = await settled();
    expect(await ratingsIn(world.table)).toEqual(released);

    for (const item of await itemsOf(world.table))
      if ([storedRatings, ratedGames, ratingJournal].some((kind) => kind.match(item)))
        await world.table.delete(item);
    await rebuild(world.services, quietly);
    expect(await ratingsIn(world.table)).toEqual(released);
  });

  test("plays on, with its clocks, vacations and ratings", async () => {
    const { world, ada, ben, cy, renamed } = await settled();
    const gameOf = (name, players) => new TestGame(seen.games[name], players);
    const timedOut = async (name) =>
      (await gameOf(name, [ada]).events()).some(({ type }) => type === "turnTimedOut");

    expect((await gameOf("waitsOnBen", [ada, ben]).play()).status).toBe("finished");
    await gameOf("keyed", [ada, cy]).move();
    await renamed.ok("POST", `${pathOf("rematch")}/join`);
    const { id } = await ada.ok("POST", "/v1/games", { rated: true, invite: [seen.players.cy.id] });
    await cy.ok("POST", `/v1/games/${id}/join`);
    await new TestGame(id, [ada, cy]).play(({ turn }) => turn.number > 2);
    await cy.ok("POST", `/v1/games/${id}/resign`);
    await ben.ok("POST", `${pathOf("renamedRunning")}/resign`);
    await renamed.ok("PATCH", "/v1/me", { name: "Wren Fourth" });
    await world.pass(MINUTE);
    expect((await ada.read(`/v1/players/${seen.players.ada.id}`)).rating.games).toBe(3);
    const wrenIn = async (name) =>
      (await renamed.read(pathOf(name))).seats.find(
        ({ player }) => player?.id === seen.players.renamed.id,
      ).player.name;
    expect(await wrenIn("underFirstName")).toBe("Wren First");
    expect(await wrenIn("acrossNames")).toBe("Wren Second");
    expect(await wrenIn("renamedRunning")).toBe("Wren Third");
    expect(await wrenIn("renamedKeyed")).toBe("Wren Fourth");

    expect(await timedOut("afterOutage")).toBe(false);
    await world.pass(HOUR);
    expect(await timedOut("afterOutage")).toBe(true);
    await world.pass(10 * DAY);
    expect([await timedOut("onVacation"), await timedOut("vacationDue")]).toEqual([false, false]);
    await world.pass(4 * DAY);
    expect([await timedOut("onVacation"), await timedOut("vacationDue")]).toEqual([true, true]);
    expect((await renamed.read(pathOf("renamedWaiting"))).status).toBe("cancelled");
    const games = Object.keys(seen.games).length + 1;
    expect(await check(world.services, quietly)).toMatchObject({ games, faults: [] });
  });
});
