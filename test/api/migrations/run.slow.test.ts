import { cpSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { gameNotes } from "../../../api/features/games/game-notes.ts";
import { commitKey, commits, isCommit } from "../../../api/features/games/log/commit.ts";
import { accountIn, accounts } from "../../../api/features/players/account.ts";
import { gatewayApi } from "../../../api/hosts/lambda/api.ts";
import { sweep } from "../../../api/hosts/lambda/sweep.ts";
import { startServer } from "../../../api/hosts/node/server.ts";
import { sightings } from "../../../api/migrations/2-collect-names.ts";
import { MIGRATIONS } from "../../../api/migrations/list.ts";
import { loadRecord, migrationRecords, RECORD_KEY } from "../../../api/migrations/record.ts";
import { migrate, rewindMigrations, scheduleMigrations } from "../../../api/migrations/run.ts";
import { connect } from "../../../api/operator/connect.ts";
import { NOT_MIGRATED } from "../../../api/operator/migrated.ts";
import { renamePlayer } from "../../../api/operator/moderation/sanctions.ts";
import { rebuild } from "../../../api/operator/rebuild.ts";
import { keyOf } from "../../../api/platform/table/table.ts";
import { DAY, MINUTE, SECOND } from "../../../api/platform/time.ts";
import { scratchFolder } from "../../kit/cleanup.ts";
import { seat, signUpPlayers, TestGame } from "../../kit/games.ts";
import { itemsOf } from "../../kit/tables.ts";
import { faultsOf, itemsWith, withMethods } from "../../kit/traces.ts";
import { createWorld } from "../../kit/world.ts";
import { openRelease, seenIn, tableOf, textOf } from "../../stored-data/kit.ts";
import { exportOf, importInto, quietly } from "../operator/kit.ts";

const seen = seenIn("0.2.0");
const pathOf = (game) => `/v1/games/${seen.games[game]}`;
const formatsOf = async ({ table }) =>
  new Set((await itemsOf(table)).filter(isCommit).map(({ format }) => format));
const nameIn = async (player, game) =>
  (await player.read(pathOf(game))).seats.find(
    (seat) => seat.player?.id === seen.players.renamed.id,
  ).player.name;

async function markAsLater(table) {
  const later = MIGRATIONS.length + 1;
  await table.put(migrationRecords.item(RECORD_KEY, { known: later, done: later, cursor: null }));
}

describe("on AWS", () => {
  async function deployed() {
    const release = await openRelease("0.2.0", "embedded", { migrated: false });
    const { world } = release;
    const queue = { send: async () => {}, take: async () => [] };
    await sweep({ ...world.services, queue }, { requestId: "sweep", lastStart: Infinity });
    return release;
  }

  test("the sweep has the migrations run once no older code can be writing, and nothing scans before or after", async () => {
    const { world } = await deployed();
    const scan = vi.spyOn(world.table, "scan");
    await world.pass(9 * MINUTE);
    expect(scan).not.toHaveBeenCalled();
    expect(await formatsOf(world)).toContain(1);
    await world.pass(MINUTE);
    expect(await formatsOf(world)).toEqual(new Set([commits.format]));
    scan.mockClear();
    await scheduleMigrations(world.services);
    await world.pass(30 * DAY);
    expect(scan).not.toHaveBeenCalled();
    expect(world.log.filter(({ error }) => error)).toEqual([]);
  });

  test("play, renames and deletions go on meanwhile, and none is lost or undone", async () => {
    const { world, ada, ben, renamed, leaver } = await deployed();
    await world.pass(MINUTE);
    await new TestGame(seen.games.waitsOnBen, [ada, ben]).play();
    await renamed.ok("PATCH", "/v1/me", { name: "Wren Fourth" });
    await leaver.ok("DELETE", "/v1/me");
    expect((await ada.get(`${pathOf("acrossNames")}/events`)).text).not.toContain("Wren First");
    const hostsRename = renamePlayer(
      world.services,
      { player: seen.players.ada.id, name: "Kim" },
      quietly,
    );
    await expect(hostsRename).rejects.toThrow(NOT_MIGRATED);

    await world.pass(15 * MINUTE);
    const names = ["underFirstName", "acrossNames", "renamedRunning", "renamedKeyed"].map((game) =>
      nameIn(renamed, game),
    );
    expect(await Promise.all(names)).toEqual([
      "Wren First",
      "Wren Second",
      "Wren Fourth",
      "Wren Fourth",
    ]);
    expect(await itemsWith(world, /Wren (First|Second|Third|Fourth)/)).toEqual([
      `player#${seen.players.renamed.id} account`,
    ]);
    expect(await itemsWith(world, /Lev[ ']/)).toEqual([]);
    expect(await faultsOf(world)).toEqual([]);
  });

  test("a function refuses data of a later release, and says why", async () => {
    const { services, table } = await createWorld();
    await markAsLater(table);
    const event = {
      headers: {},
      requestContext: { requestId: "one", http: { sourceIp: "192.0.2.1" } },
    };
    const answer = await gatewayApi(services).request("/v1/games", {}, { event });
    expect([answer.status, (await answer.json()).detail]).toEqual([
      503,
      expect.stringContaining("a later release"),
    ]);
  });
});

describe("an export", () => {
  test("of an earlier release ends, once imported, as that release's table does, and again changes nothing", async () => {
    const [inPlace, imported] = [
      await openRelease("0.2.0", "embedded"),
      await openRelease("0.2.0", "embedded", { from: "export" }),
    ];
    const namesAndLogs = async ({ table }) =>
      (await itemsOf(table)).flatMap((item) => {
        if (isCommit(item)) return { ...keyOf(item), format: item.format, data: item.data };
        const account = accounts.match(item) && accountIn(item);
        return account ? { id: account.id, formerNames: account.formerNames } : [];
      });
    const wanted = await namesAndLogs(inPlace.world);
    expect(await namesAndLogs(imported.world)).toEqual(wanted);
    await importInto(imported.world, textOf("0.2.0", "export.jsonl"));
    expect(await namesAndLogs(imported.world)).toEqual(wanted);
  });

  test("of data that is not upgraded yet keeps its former names", async () => {
    const { world } = await openRelease("0.2.0", "embedded", { migrated: false });
    const copy = await createWorld();
    copy.clock.now = seen.now;
    await importInto(copy, (await exportOf(world)).text);
    expect(await nameIn(copy.api.as(seen.tokens.renamed), "acrossNames")).toBe("Wren Second");
  });

  test("of a later release is refused", async () => {
    const world = await createWorld();
    const text = (await exportOf(world)).text.replace(
      `"migrations":${MIGRATIONS.length}`,
      '"migrations":99',
    );
    await expect(importInto(world, text)).rejects.toThrow("A later release wrote the export.");
  });
});

describe("a data folder", () => {
  async function folderOf(release) {
    const MATCHEM_DATA_DIR = await scratchFolder();
    cpSync(new URL(`../../stored-data/${release}/embedded`, import.meta.url), MATCHEM_DATA_DIR, {
      recursive: true,
    });
    return { MATCHEM_DATA_DIR };
  }
  async function withCommand(environment, options, work) {
    const services = await connect(environment, options);
    return work(services).finally(() => services.table.close());
  }

  test("is left as it is by a command that only reads, and upgraded by one that writes", async () => {
    const environment = await folderOf("0.1.0");
    expect(await withCommand(environment, { readOnly: true }, formatsOf)).toEqual(new Set([1]));
    expect(await withCommand(environment, {}, formatsOf)).toEqual(new Set([commits.format]));
  });

  test("of a later release stops the server and every command, with the cause", async () => {
    const environment = await folderOf("0.1.0");
    await withCommand(environment, { readOnly: true }, ({ table }) => markAsLater(table));
    const cause = /upgraded by a later release/;
    await expect(startServer({ ...environment, PORT: "0" }, () => {})).rejects.toThrow(cause);
    for (const readOnly of [true, false])
      await expect(connect(environment, { readOnly })).rejects.toThrow(cause);
  });
});

describe("a migration that is cut short within a page", () => {
  /** Runs the first migration until its fifth game, where `stop` ends it. */
  async function cutAtFifthGame(stop: () => Promise<never>, msAGame: number) {
    const { world } = await openRelease("0.1.0", "embedded", { migrated: false });
    const games = (await itemsOf(world.table)).filter(isCommit).map(({ pk }) => pk);
    const [, , , fourth, fifth] = [...new Set(games)].sort();
    await new Promise<void>((stopped) => {
      const query = (asked) => {
        if (asked.pk === fourth) world.clock.now += msAGame;
        if (asked.pk !== fifth) return world.table.query(asked);
        if (msAGame > 0) stopped();
        return stop();
      };
      const { services } = world.newProcess({ table: withMethods(world.table, { query }) });
      migrate(services, quietly).catch(() => stopped());
    });
    return { reached: (await loadRecord(world.table)).cursor?.pk, fourth };
  }

  test("by a failure goes on after the last item that it finished", async () => {
    const { reached, fourth } = await cutAtFifthGame(() => Promise.reject(new Error("Down.")), 0);
    expect(reached).toBe(fourth);
  });

  test("by a crash keeps what it did until a second before", async () => {
    const { reached, fourth } = await cutAtFifthGame(() => new Promise(() => {}), SECOND);
    expect(reached).toBe(fourth);
  });
});

describe("damaged or unusual data", () => {
  test.each([
    ["can't be replayed", (data) => data.replace('"seat":0', '"seat":7')],
    ["has no events", () => "{}"],
  ])(
    "a commit that %s keeps no other game from its upgrade, and check names it",
    async (_, damage) => {
      const { world, renamed } = await openRelease("0.2.0", "embedded", { migrated: false });
      const item = await world.table.get(commitKey(seen.games.underFirstName, 1));
      await world.table.put({ ...item, data: damage(item.data) });
      await migrate(world.services, quietly);
      await world.pass(MINUTE);
      expect(await nameIn(renamed, "acrossNames")).toBe("Wren Second");
      expect((await faultsOf(world)).join()).toContain(
        `game#${seen.games.underFirstName} / 00000001`,
      );
    },
  );

  test("a noted name that is stored only after the migrations have ended doesn't stay", async () => {
    const { world } = await openRelease("0.1.0", "embedded", { migrated: false });
    const put = vi.spyOn(world.table, "put");
    await migrate(world.services, quietly);
    const [late] = put.mock.calls.find(([item]) => sightings.match(item));
    await world.table.put(late);
    await world.pass(DAY + MINUTE);
    expect(await world.table.get(keyOf(late))).toBeNull();
  });

  test("a player who is deleted before the migrations gets no note, which a crash could leave behind", async () => {
    const { world, ben } = await openRelease("0.2.0", "embedded", { migrated: false });
    await ben.ok("DELETE", "/v1/me");
    const put = vi.spyOn(world.table, "put");
    await migrate(world.services, quietly);
    const noted = put.mock.calls.flatMap(([item]) => gameNotes.match(item)?.player ?? []);
    expect(noted).toContain(seen.players.ada.id);
    expect(noted).not.toContain(seen.players.ben.id);
  });

  test("many short games of one player are all counted by one run", async () => {
    const world = await createWorld();
    const earlier = world.newProcess({ afterResponse: () => {} });
    const [ada, ben] = await signUpPlayers(earlier.api);
    for (let made = 0; made < 80; made++)
      await ben.ok("POST", `${(await seat([ada, ben])).path}/resign`);
    await rewindMigrations(world.services, 0);
    await migrate(world.services, quietly);
    await world.pass(MINUTE);
    expect((await ada.read(`/v1/players/${ada.id}`)).stats.won).toBe(80);
  });

  test("what an earlier release writes after the upgrade is a fault, which rebuild mends", async () => {
    const { world } = await openRelease("0.2.0", "embedded");
    await world.pass(MINUTE);
    const key = commitKey(seen.games.underFirstName, 1);
    await world.table.put(await (await tableOf("0.2.0", "embedded")).get(key));
    expect(await faultsOf(world)).toEqual([
      expect.stringContaining("An earlier release has written"),
    ]);
    await rebuild(world.services, quietly);
    expect([await formatsOf(world), await faultsOf(world)]).toEqual([
      new Set([commits.format]),
      [],
    ]);
  });
});
