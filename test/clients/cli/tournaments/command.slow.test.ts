import { expect, test } from "vitest";
import { DAY, iso } from "../../../../api/platform/time.ts";
import { eventually } from "../../../kit/receiver.ts";
import { startTestServer } from "../../../kit/server.ts";
import { TestTournament } from "../../../kit/tournaments.ts";
import { newUser } from "../kit.ts";

async function organizerAtServer() {
  const { url, api, log } = await startTestServer();
  const olive = await api.signUp("Olive");
  const user = await newUser({ MATCHEM_URL: url, MATCHEM_TOKEN: olive.token, TZ: "Asia/Tokyo" });
  return { api, log, olive, run: (...args) => user.run(["tournament", ...args]) };
}

test("a tournament is created, entered by its link, started, left and read", async () => {
  const { api, olive, run } = await organizerAtServer();
  const created = await run("create", "Spring", "cup", "--format", "Groups");
  expect(created.stdout).toContain("Spring cup: groups, then a knockout, waiting");
  const [link, id, inviteCode] = /http\S+\/tournaments\/(\w+)#invite=(\w+)/.exec(created.stdout);
  const cup = new TestTournament({ id, inviteCode }, olive);
  for (const name of ["Ada\u200fX", "Ben", "Cy"]) await cup.enter(await api.signUp(name));

  const visitor = await newUser();
  const visit = async (...args) => (await visitor.run(["tournament", ...args])).stdout;
  expect(await visit("standings", link)).toMatch(
    /First to 1 chip; 24 hours a turn.*\n.* 3 games at once/,
  );
  expect(await visit("enter", link, "--name", "Di")).toContain(
    "Entered: Ada\ufffdX, Ben, Cy, Di\n",
  );
  expect((await run("start", id)).stdout).toContain("place 1 of group 1 v place 2 of group 1");
  expect(await visit("leave", link)).toBe("You are out of the tournament.\n");
  const groupIsOver = () =>
    eventually(async () => {
      const { status } = await cup.view();
      const [first] = await cup.open();
      expect(status === "finished" || first?.stage === "knockout").toBe(true);
      if (first) expect((await cup.gameOf(first).view()).status).toBe("playing");
    });
  await cup.playOut(groupIsOver);

  const { stdout } = await run("standings", id);
  expect(stdout).toMatch(
    /\n2\. +Ben +3 +2 +0-0\n3\. +Cy +3 +1 +0-0\n4\. +Di +3 +0 +0-0 +withdrawn\n/,
  );
  expect(stdout).toMatch(/Final\n {2}Ada\ufffdX v Ben +won by Ada\ufffdX/);
  expect((await run()).stdout).toMatch(new RegExp(`^${id} +Spring cup .* 4 entrants +won by Ada`));
}, 120_000);

test("two entrants of one name are told apart", async () => {
  const { api, olive, run } = await organizerAtServer();
  const created = await run("create", "Cup", "--format", "knockout", "--json");
  const cup = new TestTournament(JSON.parse(created.stdout), olive);
  for (const name of ["Kim", "Kim"]) await cup.enter(await api.signUp(name));
  expect((await run("start", cup.id)).stdout).toContain("Kim #1 v Kim #2");
});

test("a time is read in the machine's zone, and a mistake is named", async () => {
  const { run, log } = await organizerAtServer();
  const day = iso(Date.now() + 5 * DAY).slice(0, 10);
  const { stdout } = await run("create", "Cup", "--starts", `${day} 18:00`, "--public", "--json");
  expect(JSON.parse(stdout)).toMatchObject({
    format: "roundRobin",
    startsAt: `${day}T09:00:00.000Z`,
  });
  for (const [args, message] of [
    [["create", "Cup", "--starts", "2027-02-31"], "--starts takes a time"],
    [["create", "Cup", "--advance", "1"], "go with --format groups"],
    [["enter", "nonsense"], "neither a tournament's id nor its link"],
  ])
    expect(await run(...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  expect(log.filter(({ name }) => name === "createTournament")).toHaveLength(1);
}, 120_000);
