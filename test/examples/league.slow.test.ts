import { expect, test } from "vitest";
import { launch } from "../clients/cli/kit.ts";
import { signUpPlayers } from "../kit/games.ts";
import { eventually } from "../kit/receiver.ts";
import { startTestServer } from "../kit/server.ts";
import { TestTournament } from "../kit/tournaments.ts";

test("a league of four runs from its link to its standings, through a withdrawal, and a name stays text", async () => {
  const { api, url, log } = await startTestServer();
  const [ada, ben, cy, di] = await signUpPlayers(api, 4);
  await ada.patch("/v1/me", { name: "Ada\u200fX" });
  const league = launch(process.execPath, ["examples/league.js", "4"], { MATCHEM_URL: url });
  const [id, inviteCode] = await league.shows(/\/tournaments\/(\w+)#invite=(\w+)\n/);
  const cup = new TestTournament({ id, inviteCode }, ada);
  await cup.enter(ada, ben, cy, di);
  await eventually(async () => expect(await cup.open()).toHaveLength(6));
  await di.ok("POST", `${cup.path}/leave`);
  const settled = () => eventually(async () => expect(await cup.open()).toEqual([]));
  await cup.playOut(settled);

  const { code, stdout, stderr } = await league.ended;
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(stdout.split("Won Lost Member\n")[1]).toBe(
    "  3    0 Ada\ufffdX\n  2    1 Ben\n  1    2 Cy\n  0    3 Di\n",
  );
  expect(log.filter(({ name }) => name === "createStreamTicket")).toHaveLength(1);
}, 180_000);
