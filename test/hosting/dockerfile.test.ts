import { existsSync } from "node:fs";
import { cp, mkdir, readdir, readFile } from "node:fs/promises";
import { userInfo } from "node:os";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { launch } from "../clients/cli/kit.ts";
import { scratchFolder } from "../kit/cleanup.ts";
import { Client } from "../kit/client.ts";
import { ONE_HAND, startGame } from "../kit/games.ts";
import { succeed } from "./kit.ts";

const OWN_PATHS = /(?<=^|[\s=])\/(?=src|opt|var)/g;

/** Carries out the Dockerfile's instructions with a folder for each stage, and returns the last. */
async function buildOutsideAContainer() {
  const lines = (await readFile("hosting/Dockerfile", "utf8")).split("\n");
  const { uid, gid } = userInfo();
  const roots = {};
  let stage = {};
  const inStage = (text) => text.replace(OWN_PATHS, `${stage.root}/`);
  const instructions = {
    async FROM(text) {
      stage = { root: await scratchFolder(), environment: {} };
      roots[text.split(" AS ")[1]] = stage.root;
    },
    async WORKDIR(text) {
      stage.folder = inStage(text);
      await mkdir(stage.folder, { recursive: true });
    },
    async COPY(text) {
      const [, from, paths] = /^(?:--from=(\w+) )?(.*)$/.exec(text);
      const sources = paths.split(" ");
      const target = sources.pop();
      for (const source of sources) {
        const to = join(stage.folder, target, target.endsWith("/") ? basename(source) : "");
        await cp(join(roots[from ?? ""] ?? ".", source), to, {
          recursive: true,
          verbatimSymlinks: true,
        });
      }
    },
    RUN(text) {
      const command = inStage(text).replace("-o node -g node", `-o ${uid} -g ${gid}`);
      const environment = { ...stage.environment, npm_config_prefer_offline: "true" };
      return succeed(launch("sh", ["-c", command], environment, stage.folder));
    },
    ENV(text) {
      const pairs = text.split(" ").map((pair) => inStage(pair).split("="));
      Object.assign(stage.environment, Object.fromEntries(pairs));
    },
    VOLUME: (text) => Object.assign(stage, { volume: inStage(text) }),
    HEALTHCHECK: (text) => Object.assign(stage, { check: JSON.parse(text.split(" CMD ")[1]) }),
    CMD: (text) => Object.assign(stage, { command: JSON.parse(text) }),
    // These mean something only to a container engine.
    USER() {},
    EXPOSE() {},
  };
  for (const line of lines.filter((text) => /^\w/.test(text))) {
    const [, instruction, text] = /^(\w+) (.*)$/.exec(line);
    await instructions[instruction](text);
  }
  return stage;
}

test("the Dockerfile's steps give a server that plays, keeps its data in the volume, and is checked", {
  timeout: 900_000,
}, async () => {
  const { folder, environment, volume, command, check } = await buildOutsideAContainer();
  const start = ([program, ...args], more = {}) =>
    launch(program, args, { ...environment, ...more }, folder);
  expect(existsSync(join(folder, "node_modules/typescript"))).toBe(false);

  const server = start(command, { HOST: "127.0.0.1", PORT: "0", MATCHEM_RATE_LIMITS: "off" });
  const [url, PORT] = await server.shows(/listening on (\S+:(\d+))\n/);
  await succeed(start(check, { PORT }));
  const game = await startGame(new Client(url), ONE_HAND);
  expect((await game.play()).status).toBe("finished");
  for (const path of ["/", "/docs", "/matchem-client.tgz"])
    expect((await fetch(url + path, { method: "HEAD" })).status, path).toBe(200);
  await succeed(start(["sh", "hosting/backup.sh", join(volume, "backups"), "7"]));
  expect(await readdir(join(volume, "backups"))).toHaveLength(1);
  expect(await readdir(join(volume, "data"))).toContain("CURRENT");

  server.child.kill("SIGTERM");
  await succeed(server);
  expect((await start(check, { PORT }).ended).code).toBe(1);
});
