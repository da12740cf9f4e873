import { symlink } from "node:fs/promises";
import { join, resolve } from "node:path";
import { test } from "vitest";
import { copyOfSource, expectWorkingInstall, INSTALLING, run } from "./installing.ts";

test(
  "installed from npm pack's tarball, it serves, plays, imports and synthesizes",
  INSTALLING,
  async () => {
    const source = await copyOfSource();
    await symlink(resolve("node_modules"), join(source, "node_modules"));
    const name = (await run(source, "npm", "pack", "--silent")).trim().split("\n").at(-1);
    await expectWorkingInstall(join(source, name));
  },
);
