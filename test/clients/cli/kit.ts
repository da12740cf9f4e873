import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished } from "vitest";
import { scratchFolder } from "../../kit/cleanup.ts";
import { eventually } from "../../kit/receiver.ts";
import { CLI } from "../../kit/server.ts";

/** A program that ends with the running test. It inherits none of our own settings. */
export function launch(program, args, env = {}, cwd?: string) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(MATCHEM_|NO_COLOR|FORCE_COLOR|PORT$|HOST$)/.test(name),
  );
  const child = spawn(program, args, { env: { ...Object.fromEntries(inherited), ...env }, cwd });
  const run = {
    child,
    stdout: "",
    stderr: "",
    ended: once(child, "close").then(([code]) => ({
      code,
      stdout: run.stdout,
      stderr: run.stderr,
    })),
    type: (line) => child.stdin.write(`${line}\n`),
    /** Waits for the pattern in either output, and returns its groups. */
    shows: (pattern: RegExp) =>
      eventually(() => {
        expect(run.stdout + run.stderr).toMatch(pattern);
        return pattern.exec(run.stdout + run.stderr).slice(1);
      }),
  };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      run[name] += text;
    });
  }
  child.stdin.on("error", () => {});
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await run.ended;
  });
  return run;
}

/** Someone with a config folder of their own, and `matchem` as it is built. */
export async function newUser(environment = {}) {
  const home = await scratchFolder();
  const start = (args, more = {}) =>
    launch(
      process.execPath,
      [CLI, ...args],
      { XDG_CONFIG_HOME: home, ...environment, ...more },
      home,
    );
  return {
    home,
    start,
    run(args, { input = "", ...more } = {}) {
      const running = start(args, more);
      running.child.stdin.end(input);
      return running.ended;
    },
  };
}

/** Answers each prompt of `matchem play` with the most cards that it offers, then the highest. */
export function playGreedily(running) {
  const worth = (move) => move.split(" ").length * 100 + (Number.parseInt(move, 10) || 0);
  let answered = 0;
  const look = () => {
    const offers = [...running.stdout.matchAll(/You can: (.*?)(?: \| …| {2}\(Enter.*)?\n> /g)];
    for (; answered < offers.length; answered++) {
      running.type(offers[answered][1].split(" | ").sort((a, b) => worth(b) - worth(a))[0]);
    }
  };
  running.child.stdout.on("data", look);
  look();
  return running.ended;
}

/** A listener on loopback, until the running test ends. Returns its address. */
export async function startListener(handle, upgrade?) {
  const server = createServer(handle);
  if (upgrade) server.on("upgrade", upgrade);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${server.address().port}`;
}
