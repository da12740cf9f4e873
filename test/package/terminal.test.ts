import { expect, test } from "vitest";
import { launch } from "../clients/cli/kit.ts";
import { scratchFolder } from "../kit/cleanup.ts";
import { startGame } from "../kit/games.ts";
import { CLI, startTestServer } from "../kit/server.ts";

// Node can't open a pseudo-terminal, and Python can.
const IN_A_TERMINAL =
  "import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))";

async function inTerminal(args, environment = {}) {
  const env = { TERM: "xterm", XDG_CONFIG_HOME: await scratchFolder(), ...environment };
  return launch("python3", ["-c", IN_A_TERMINAL, process.execPath, CLI, ...args], env);
}

test("on a terminal, play is in colour, listens out of turn, and shows moves as they come", async () => {
  const { url, api } = await startTestServer();
  const testGame = await startGame(api);
  const { next } = await testGame.turn();
  const playing = await inTerminal(["play", testGame.id], {
    MATCHEM_URL: url,
    MATCHEM_TOKEN: next.token,
  });
  await playing.shows(/Waiting for [\s\S]*> /);
  playing.child.stdin.write("hint\r");
  await playing.shows(/It isn't your turn/);
  await testGame.move();
  await playing.shows(/ plays [\s\S]*You can: [\s\S]*> /);
  playing.child.stdin.write("\u0003");
  const { code, stdout } = await playing.ended;
  expect(code).toBe(130);
  expect(stdout).toContain("\u001b[1mMATCH'EM");
  expect(stdout).toContain(`Come back with: matchem play ${url}/play/${testGame.id}`);
});

test("on a terminal, login with a sign-up key asks for a name", async () => {
  const { url } = await startTestServer();
  const asking = await inTerminal(["login", url, "--signup-key", "open sesame"], { NO_COLOR: "1" });
  await asking.shows(/A name to sign up/);
  asking.child.stdin.write("Ada\r");
  expect(await asking.ended).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Signed in as Ada"),
  });
});
