import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { deploy } from "../infra/kit/deployment.ts";
import { ASSET_CONTEXT, stackIn } from "../infra/kit/template.ts";
import { forThisTest, scratchFolder } from "../kit/cleanup.ts";
import { Client } from "../kit/client.ts";
import { startDynalite } from "../kit/dynalite.ts";
import { ONE_HAND, startGame } from "../kit/games.ts";

test("the example's own function plays a whole game, with its middleware on each answer", async () => {
  const outdir = await scratchFolder();
  await promisify(execFile)(process.execPath, ["examples/lambda-stack.js"], {
    env: { ...process.env, CDK_OUTDIR: outdir, CDK_CONTEXT_JSON: JSON.stringify(ASSET_CONTEXT) },
  });
  const template = JSON.parse(await readFile(join(outdir, "Club.template.json"), "utf8"));
  const { endpoint } = await forThisTest(startDynalite());
  const deployed = await forThisTest(deploy(stackIn(outdir, "Club", template), endpoint));
  const api = new Client(deployed.url);

  const game = await startGame(api, ONE_HAND);
  expect(await game.play()).toMatchObject({ status: "finished" });
  for (const path of ["/v1/health", "/v1/me", "/v1/nothing"])
    expect((await api.get(path)).headers.get("X-Club"), path).toBe("Tuesday Night");
  expect(deployed.denied()).toEqual([]);
}, 120_000);
